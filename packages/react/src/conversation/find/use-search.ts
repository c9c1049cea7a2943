"use client";

import type { TopicBlock, Turn } from "@stepfold/core";
import { describeTopic, sameMembers, weakly } from "@stepfold/core/internal";
import { entriesOf, type ViewStore } from "@stepfold/store/internal";
import { useEffect, useMemo, useRef, useState } from "react";
import { withoutStrayReasoning } from "../../headless/turns/shown-turn.ts";
import { useKit, type Kit } from "../../headless/provider/kit.ts";
import { useBeforePaint } from "../../headless/rendering/use-stable.ts";
import { derivedName } from "../../headless/wording/topic-header.ts";
import { placesIn } from "../../headless/turns/place.ts";
import type { FindBarProps } from "./find-bar.tsx";
import { elementsOf, rangesIn } from "./page-text.ts";
import { patternOf } from "./pattern.ts";
import { placesOf, type Place } from "./places.ts";
import { createCounter, type Found } from "./search.ts";

/** A search gives the page back after this long, and goes on in a later task. */
const SLICE_MS = 12;

/** While a run streams, the least time from the end of one search to the start of the next. */
const REST_MS = 200;

type Result = {
  readonly query: string;
  readonly matches: readonly Found[];
  readonly failures: readonly Found[];
  readonly isDone: boolean;
};

/** Gives a function that lists a turn's places, and works them out again only when they may differ. */
function createPlaces(store: ViewStore, sessionId: string, kit: Kit) {
  const { state, options } = store;
  const { redact, hideReasoning } = kit;
  const known = new Map<string, { inputs: readonly unknown[]; places: readonly Place[] }>();

  const ownName = weakly(({ items }: TopicBlock) => {
    const { phase, reasoning } = describeTopic(items);
    const first = phase === "thought" ? reasoning[0] : undefined;
    return { name: first && derivedName({ ...options, redact }, first.text, hideReasoning) };
  });

  return function placesFor(given: Turn, lastRequest?: string): readonly Place[] {
    const turn = store.overlay(sessionId, given);
    if (!turn) return [];

    const at = { sessionId, turnId: turn.id };
    const names = entriesOf(state.getState().names, at);
    const choices = entriesOf(state.getState().choices, at);
    const inputs = [turn, names, choices, lastRequest];
    const last = known.get(turn.id);
    if (last && sameMembers(last.inputs, inputs)) return last.places;

    const places = placesOf(hideReasoning ? withoutStrayReasoning(turn) : turn, {
      kit,
      lastRequest,
      nameOf: (topic) => names?.get(topic.id) ?? ownName(topic).name,
      choiceOf: (key) => choices?.get(key),
    });
    known.set(turn.id, { inputs, places });
    return places;
  };
}

/** Searches a conversation a slice at a time, and again when it changes. The count grows as it goes. */
export function useSearch({ store, sessionId, turns, viewport }: FindBarProps, query: string) {
  const kit = useKit();
  const { placesFor, counterFor } = useMemo(
    () => ({ placesFor: createPlaces(store, sessionId, kit), counterFor: createCounter() }),
    [store, sessionId, kit],
  );
  const [result, setResult] = useState<Result>({
    query: "",
    matches: [],
    failures: [],
    isDone: false,
  });

  const latest = useRef(turns);
  const onChange = useRef<() => void>(undefined);
  useBeforePaint(() => {
    latest.current = turns;
    onChange.current?.();
  }, [turns]);

  useEffect(() => {
    const countIn = counterFor(query);
    const countOnPage = (place: Place) =>
      viewport.current ? rangesIn(elementsOf(viewport.current, place), patternOf(query)).length : 0;

    function* search(matches: Found[], failures: Found[]): Generator<void> {
      const placeOf = placesIn(latest.current);
      for (const turn of latest.current) {
        for (const place of placesFor(turn, placeOf(turn).lastRequest)) {
          const count = !query ? 0 : place.words ? countIn(place) : countOnPage(place);
          if (count > 0) matches.push({ place, count });
          if (place.isFailure) failures.push({ place, count: 1 });
          yield;
        }
      }
    }

    let timer: ReturnType<typeof setTimeout> | undefined;
    let isStale = false;
    let rest = REST_MS;

    function start(isFirst: boolean): void {
      const [matches, failures]: [Found[], Found[]] = [[], []];
      const steps = search(matches, failures);
      let spent = 0;
      let shownAt = performance.now();
      let isEmpty = true;
      isStale = false;

      (function slice() {
        const began = performance.now();
        let isDone = false;
        while (!isDone && performance.now() - began < SLICE_MS) isDone = !!steps.next().done;
        spent += performance.now() - began;

        // A new query shows its first hit at once, and its count now and then.
        // A later search replaces the last one only when it is whole, so that the count holds still.
        const hasNews = isFirst && (began - shownAt > REST_MS || (isEmpty && matches.length > 0));
        if (isDone || hasNews) {
          [shownAt, isEmpty] = [began, matches.length === 0];
          setResult({ query, matches: [...matches], failures: [...failures], isDone });
        }
        timer = isDone ? undefined : setTimeout(slice);
        // However long the streaming text, most of the time is left to the page.
        if (isDone && !isFirst) rest = Math.max(REST_MS, spent * 5);
        if (isDone && isStale) again();
      })();
    }

    function again(): void {
      isStale = true;
      timer ??= setTimeout(() => start(false), rest);
    }

    timer = setTimeout(() => start(true));
    onChange.current = again;
    const unsubscribe = store.state.subscribe(again);

    return () => {
      clearTimeout(timer);
      unsubscribe();
      onChange.current = undefined;
    };
  }, [store, query, placesFor, counterFor, viewport]);

  /** Every choice that hides something, for each turn. */
  const keysByTurn = () =>
    turns.map((turn): [string, string[]] => [
      turn.id,
      [...new Set(placesFor(turn).flatMap(({ keys }) => keys))],
    ]);

  return { result, keysByTurn };
}
