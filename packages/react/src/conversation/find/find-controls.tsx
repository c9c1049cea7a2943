"use client";

/* Loaded on demand: nothing may import this file's values statically. */
import { sameMembers } from "@stepfold/core/internal";
import { choose, chooseAll } from "@stepfold/store/internal";
import {
  ChevronDown,
  ChevronsDownUp,
  ChevronsUpDown,
  ChevronUp,
  X,
  type LucideIcon,
} from "lucide-react";
import { useEffect, useImperativeHandle, useMemo, useRef, useState, type Ref } from "react";
import { usePartLabels } from "../../headless/provider/use-part-labels.ts";
import { useBeforePaint, useStable } from "../../headless/rendering/use-stable.ts";
import { Icon } from "../../parts/primitives/icon.tsx";
import { useDetailViews } from "../../parts/tools/tool-details.tsx";
import type { FindBarProps } from "./find-bar.tsx";
import { findLabels } from "../../headless/labels/find-labels.ts";
import { patternOf } from "./pattern.ts";
import { hitAt, positionOf, totalOf, type Hit } from "./search.ts";
import { highlightMatches, showHit } from "./show-hit.ts";
import { useSearch } from "./use-search.ts";

type FindControlsProps = FindBarProps & {
  query: string;
  /** Is given the function that goes some matches on or back. */
  stepper: Ref<(by: number) => void>;
};

/** Where the user has stepped to. It holds for one query, and follows its hit as others arrive. */
type Cursor = { readonly query: string; readonly isOnFailures?: boolean; readonly hit?: Hit };

/** A hit is the same one after a delta, though its items are not. */
const isSameHit = (a: Hit | undefined, b: Hit | undefined) =>
  a === b ||
  (!!a &&
    !!b &&
    a.place.id === b.place.id &&
    a.nth === b.nth &&
    sameMembers(a.place.keys, b.place.keys));

function Action({
  icon,
  label,
  onClick,
}: {
  icon: LucideIcon;
  label: string;
  onClick: () => void;
}) {
  return (
    <button type="button" className="sf-copy" aria-label={label} title={label} onClick={onClick}>
      <Icon of={icon} />
    </button>
  );
}

/** Opens and mounts the place of a hit. When the bar closes, that stays open as the user's choice. */
function useReveal(
  { store, sessionId, revealed, onReveal }: FindBarProps,
  hit: Hit | undefined,
  cursor: Cursor,
) {
  // The cursor is a dependency so that "next" shows an only hit again after the user has left it.
  useEffect(() => {
    const release = (key: string) =>
      onReveal((now) => now && { ...now, keys: now.keys.filter((each) => each !== key) });
    const place = hit?.place;
    onReveal(
      () => place && { turnId: place.turnId, path: [...place.path], keys: place.keys, release },
    );
    return () => onReveal(() => undefined);
  }, [hit, cursor, onReveal]);

  const latest = useRef(revealed);
  useBeforePaint(() => {
    latest.current = revealed;
  });
  useBeforePaint(
    () => () => {
      if (!latest.current) return;
      const { turnId, keys } = latest.current;
      choose(
        store,
        { sessionId, turnId },
        keys.map((key) => [key, true]),
      );
    },
    [store, sessionId],
  );
}

/** The count and the buttons of the find bar. */
export function FindControls(props: FindControlsProps) {
  const { store, sessionId, viewport, revealed, onReveal, onClose, stepper } = props;
  const labels = usePartLabels("find", findLabels);
  const search = useSearch(props, props.query.trim());
  // Until a new query has a result, the last one stays, so that the page does not flicker.
  const { query, matches, isDone } = search.result;

  const [cursor, setCursor] = useState<Cursor>({ query });
  if (cursor.query !== query) setCursor({ query });
  const { isOnFailures = false } = cursor;

  const found = isOnFailures ? search.result.failures : matches;
  const total = totalOf(found);
  const position = positionOf(found, cursor.hit);
  // A row that opened before its view had loaded would be drawn anew under the hit.
  const isReady = useDetailViews(true) !== undefined;
  const hit = useStable(isReady ? hitAt(found, position) : undefined, isSameHit);
  useReveal(props, hit, cursor);

  const pattern = useMemo(
    () => (query && !isOnFailures ? patternOf(query) : undefined),
    [query, isOnFailures],
  );
  useEffect(
    () => (pattern && viewport.current ? highlightMatches(viewport.current, pattern) : undefined),
    [pattern, viewport],
  );

  const { turnId, path } = revealed ?? {};
  useEffect(() => {
    const isRevealed =
      hit && path && turnId === hit.place.turnId && sameMembers(path, hit.place.path);
    return isRevealed && viewport.current ? showHit(viewport.current, hit, pattern) : undefined;
  }, [hit, turnId, path, pattern, viewport]);

  function step(toFailures: boolean, by: number): void {
    const list = toFailures ? search.result.failures : matches;
    const count = totalOf(list);
    const next = toFailures === isOnFailures && hit ? position + by : Math.min(0, by);
    setCursor({ query, isOnFailures: toFailures, hit: hitAt(list, (next + count) % count) });
  }
  useImperativeHandle(stepper, () => (by: number) => step(false, by));

  function setAll(open: boolean): void {
    chooseAll(store, sessionId, search.keysByTurn(), open);
    onReveal((now) => now && { ...now, keys: [] });
  }

  const none = isOnFailures ? labels.noFailures : query && labels.noMatches;
  const isBusy = !isDone || query !== props.query.trim();

  return (
    <>
      <output className="sf-note" aria-busy={isBusy}>
        {total > 0 ? labels.position(position + 1, total) : isDone && none}
        {!isDone && (query || isOnFailures) && "…"}
      </output>
      <div>
        <Action icon={ChevronUp} label={labels.previous} onClick={() => step(false, -1)} />
        <Action icon={ChevronDown} label={labels.next} onClick={() => step(false, 1)} />
      </div>
      <div role="group" aria-label={labels.failures}>
        <span aria-hidden>{labels.failures}</span>
        <Action icon={ChevronUp} label={labels.previousFailure} onClick={() => step(true, -1)} />
        <Action icon={ChevronDown} label={labels.nextFailure} onClick={() => step(true, 1)} />
      </div>
      <div>
        <Action icon={ChevronsUpDown} label={labels.expandAll} onClick={() => setAll(true)} />
        <Action icon={ChevronsDownUp} label={labels.collapseAll} onClick={() => setAll(false)} />
        <Action icon={X} label={labels.close} onClick={onClose} />
      </div>
    </>
  );
}
