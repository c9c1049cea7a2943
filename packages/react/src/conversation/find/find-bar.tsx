"use client";

import type { IconKey, Turn } from "@stepfold/core";
import { describeTopic, sameMembers } from "@stepfold/core/internal";
import { chooseAll, internalsOf, type ViewStore } from "@stepfold/store/internal";
import {
  ChevronDown,
  ChevronsDownUp,
  ChevronsUpDown,
  ChevronUp,
  X,
  type LucideIcon,
} from "lucide-react";
import {
  useDeferredValue,
  useEffect,
  useMemo,
  useState,
  type KeyboardEvent,
  type RefObject,
} from "react";
import { usePartLabels } from "../../headless/provider/use-part-labels.ts";
import { useKit } from "../../headless/provider/kit.ts";
import { useStoreState } from "../../headless/provider/scope.ts";
import { useStable } from "../../headless/rendering/use-stable.ts";
import { Icon } from "../../parts/primitives/icon.tsx";
import { derivedName } from "../../parts/topics/topic-header.ts";
import { findLabels } from "../../headless/labels/find-labels.ts";
import { isFailure, placesOf } from "./places.ts";
import type { Revealed } from "../../headless/scrolling/revealed.ts";
import { createSearch, patternOf, type Hit } from "./search.ts";
import { showHit } from "./show-hit.ts";

type FindBarProps = {
  store: ViewStore;
  sessionId: string;
  turns: readonly Turn[];
  viewport: RefObject<HTMLElement | null>;
  revealed: Revealed | undefined;
  onReveal: (change: (revealed: Revealed | undefined) => Revealed | undefined) => void;
  onClose: () => void;
};

/** A hit is the same one after a delta, though its items are not. */
const isSameHit = (a: Hit | undefined, b: Hit | undefined) =>
  a === b ||
  (!!a &&
    !!b &&
    a.turnId === b.turnId &&
    a.nth === b.nth &&
    a.selector === b.selector &&
    sameMembers(a.path, b.path));

function Action({
  icon,
  label,
  onClick,
}: {
  icon: IconKey | LucideIcon;
  label: string;
  onClick: () => void;
}) {
  return (
    <button type="button" className="sf-copy" aria-label={label} title={label} onClick={onClick}>
      <Icon of={icon} />
    </button>
  );
}

function useHits(
  { store, sessionId }: FindBarProps,
  turns: readonly Turn[],
  query: string,
): readonly Hit[] {
  const { redact, hideReasoning } = useKit();
  const names = useStoreState(store, (state) => state.names.get(sessionId));

  const search = useMemo(() => {
    const { options } = internalsOf(store);
    return createSearch(query, {
      redact,
      hideReasoning,
      nameOf: (turnId, { id, items }) =>
        names?.get(turnId)?.get(id) ??
        derivedName(
          { ...options, redact },
          describeTopic(items).reasoning[0]?.text ?? "",
          hideReasoning,
        ),
    });
  }, [query, redact, hideReasoning, names, store]);

  return useMemo(() => (query.trim() ? turns.flatMap(search) : []), [query, turns, search]);
}

/** Searches a conversation's data, so that closed topics and turns out of view count too. */
export function FindBar(props: FindBarProps) {
  const { store, sessionId, viewport, revealed, onReveal, onClose } = props;
  const labels = usePartLabels("find", findLabels);

  const turns = useMemo(
    () => props.turns.flatMap((turn) => internalsOf(store).overlay(sessionId, turn) ?? []),
    [props.turns, store, sessionId],
  );

  const [typed, setTyped] = useState("");
  const [mode, setMode] = useState<"matches" | "failures">("matches");
  const [index, setIndex] = useState(0);

  const query = useDeferredValue(typed);
  const matches = useHits(props, turns, query);
  const hits = useMemo(
    () =>
      mode === "matches"
        ? matches
        : turns
            .flatMap(placesOf)
            .filter(isFailure)
            .map((place) => ({ ...place, nth: 0 })),
    [mode, matches, turns],
  );

  const position = ((index % hits.length) + hits.length) % hits.length;
  const hit = useStable(hits[position], isSameHit);

  // `index` is a dependency so that "next" shows an only hit again after the user has scrolled away.
  useEffect(() => {
    const release = (key: string) =>
      onReveal((now) => now && { ...now, keys: now.keys.filter((each) => each !== key) });
    onReveal(() => hit && { turnId: hit.turnId, path: [...hit.path], keys: hit.keys, release });
    return () => onReveal(() => undefined);
  }, [hit, index, onReveal]);

  const path = revealed?.path;
  useEffect(() => {
    if (!hit || !viewport.current || !path || !sameMembers(path, hit.path)) return undefined;
    return showHit(viewport.current, hit, mode === "matches" ? patternOf(query) : undefined);
  }, [hit, path, mode, query, viewport]);

  function step(next: typeof mode, by: number): void {
    setMode(next);
    setIndex(next === mode ? index + by : 0);
  }

  function setAll(open: boolean): void {
    const keysOf = (turn: Turn) => placesOf(turn).flatMap(({ keys }) => keys);
    chooseAll(
      internalsOf(store),
      sessionId,
      turns.map((turn) => [turn.id, keysOf(turn)]),
      open,
    );
    onReveal((now) => now && { ...now, keys: [] });
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing) return;
    if (event.key === "Escape") onClose();
    else if (event.key === "Enter" && event.target instanceof HTMLInputElement)
      step("matches", event.shiftKey ? -1 : 1);
    else return;
    event.preventDefault();
  }

  const none = mode === "failures" ? labels.noFailures : query.trim() && labels.noMatches;

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- it only hears the keys of its controls
    <div
      className="sf-find"
      data-sf="find"
      role="search"
      aria-label={labels.name}
      onKeyDown={onKeyDown}
    >
      <label>
        <Icon of="search" />
        <input
          // oxlint-disable-next-line jsx-a11y/no-autofocus -- the user has just asked for it
          autoFocus
          type="text"
          aria-label={labels.name}
          placeholder={labels.name}
          value={typed}
          onChange={(event) => {
            setTyped(event.target.value);
            setMode("matches");
            setIndex(0);
          }}
        />
      </label>
      <output className="sf-note">
        {hits.length > 0 ? labels.position(position + 1, hits.length) : none}
      </output>
      <div>
        <Action icon={ChevronUp} label={labels.previous} onClick={() => step("matches", -1)} />
        <Action icon={ChevronDown} label={labels.next} onClick={() => step("matches", 1)} />
        <Action icon="cross" label={labels.nextFailure} onClick={() => step("failures", 1)} />
        <Action icon={ChevronsUpDown} label={labels.expandAll} onClick={() => setAll(true)} />
        <Action icon={ChevronsDownUp} label={labels.collapseAll} onClick={() => setAll(false)} />
        <Action icon={X} label={labels.close} onClick={onClose} />
      </div>
    </div>
  );
}
