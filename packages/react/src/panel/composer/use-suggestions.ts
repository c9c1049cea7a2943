"use client";

import type { ChatCompletion, CompletionCandidate } from "@stepfold/core";
import { useEffect, useRef, useState } from "react";
import { useBeforePaint } from "../../headless/rendering/use-stable.ts";
import type { ComposerOptions } from "../../headless/props/composer-props.ts";
import { positionAt } from "./positions.ts";

const MAX_CANDIDATES = 50;

type Query = {
  readonly kind: ChatCompletion["kind"];
  readonly start: number;
  readonly text: string;
};
type Answer = {
  readonly key: string;
  readonly word: string;
  readonly candidates?: readonly CompletionCandidate[];
};

/** A slash counts at the start of the message, and an at sign at the start of a word. */
function queryAt(text: string, caret: number): Query | undefined {
  let start = caret;
  while (start > 0 && !/\s/.test(text.charAt(start - 1))) start--;

  const word = text.slice(start, caret);
  const kind = word[0] === "@" ? "mention" : word[0] === "/" && start === 0 ? "slash" : undefined;
  return kind && { kind, start, text: word.slice(1) };
}

/** The completion that the host's commands and sources give for the word at the caret. */
export function useSuggestions(
  { text, caret, sessionId }: { text: string; caret: number | undefined; sessionId: string },
  { commands = [], completions }: Pick<ComposerOptions, "commands" | "completions">,
) {
  const query = caret === undefined ? undefined : queryAt(text, caret);
  const word = JSON.stringify([sessionId, query?.kind, query?.start]);
  const search = query?.text;
  const key = word + search;

  const source = query && completions?.[query.kind];
  const latest = useRef(source);
  useBeforePaint(() => {
    latest.current = source;
  });

  const [answer, setAnswer] = useState<Answer>();
  // Without an index, the user has closed the list. Either lasts until the query changes.
  const [choice, setChoice] = useState<{ key: string; selected?: number }>({ key, selected: 0 });
  if (choice.key !== key) setChoice({ key, selected: 0 });

  useEffect(() => {
    const ask = latest.current;
    if (!ask || search === undefined) return undefined;

    const stop = new AbortController();
    const settle = (candidates?: readonly CompletionCandidate[]) =>
      stop.signal.aborted || setAnswer({ key, word, candidates });

    void (async () => (await ask(search, { signal: stop.signal })).slice(0, MAX_CANDIDATES))().then(
      settle,
      () => settle(),
    );
    return () => stop.abort();
  }, [key, word, search]);

  const isCurrent = answer?.key === key;
  const matches = ({ value }: CompletionCandidate) =>
    value.toLowerCase().includes(search?.toLowerCase() ?? "");
  const named = commands.map(({ name, description }) => ({ value: name, description }));
  // While a source is slow, what still matches of its last answer stays, so the list does not blink.
  const found = source && answer?.word === word ? (answer.candidates ?? []) : [];

  const candidates = [
    ...(query?.kind === "slash" ? named.filter(matches) : []).toSorted(
      (a, b) => Number(b.value === search) - Number(a.value === search),
    ),
    ...(isCurrent ? found : found.filter(matches)),
  ];

  const { selected } = choice;
  const completion: ChatCompletion | undefined =
    query && selected !== undefined && candidates.length > 0
      ? { kind: query.kind, candidates, selected, anchor: positionAt(text, query.start) }
      : undefined;

  return {
    completion,
    hasFailed: !!source && isCurrent && !answer.candidates,
    onChange: (next: ChatCompletion | undefined) => setChoice({ key, selected: next?.selected }),
  };
}
