"use client";

import type { ToolItem, ToolResult } from "@stepfold/core";
import { AnswerError, maskedLine } from "@stepfold/core/internal";
import { entriesOf, messageOf, responseStateOf, sendResult } from "@stepfold/store/internal";
import { useContext, useMemo } from "react";
import type { InlineProps } from "../props/inline-props.ts";
import { useKit } from "../provider/kit.ts";
import { useScope, useStoreState } from "../provider/scope.ts";
import { ResultHost } from "./result-host.ts";

/** What `useToolResponse` gives: what an `Inline` gets, and what to say of a refusal. */
export type ToolResponse = Omit<InlineProps, "call"> & {
  /** Says that the last result was not sent, and why. Show it while the call is open again. */
  readonly refusal: string | undefined;
};

/** Gives a call of a tool that the page runs its result, once. */
export function useToolResponse(item: ToolItem): ToolResponse {
  const { labels, redact } = useKit();
  const { store, sessionId, turnId, turnStatus } = useScope();
  const handlers = useContext(ResultHost);
  const itemId = item.id;
  const sent = useStoreState(store, ({ results }) =>
    entriesOf(results, { sessionId, turnId })?.get(itemId),
  );

  const actions = useMemo(() => {
    // A host's turns reach the store in an effect, which runs after an `Inline`'s own.
    const send = (result: Pick<ToolResult, "output" | "error">) =>
      Promise.resolve().then(() =>
        sendResult(store, { sessionId, turnId, itemId }, result, handlers),
      );

    return {
      // JSON has no `undefined`, and a result without an output is refused by some servers.
      respond: (output: unknown) => send({ output: output ?? null }),
      fail: (error: string) => send({ error }),
    };
  }, [store, sessionId, turnId, itemId, handlers]);

  const state = responseStateOf(item, turnStatus, sent, !!handlers.onToolResult);
  if (state !== "open" || sent?.state !== "refused")
    return { ...actions, state, refusal: undefined };

  const { cause } = sent;
  const problem = cause instanceof AnswerError && cause.reword?.(labels.answerProblems ?? {});
  const refusal = labels.approval.sendFailed(maskedLine(problem || messageOf(cause), redact));
  return { ...actions, state, refusal };
}
