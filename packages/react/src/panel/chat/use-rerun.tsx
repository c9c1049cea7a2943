"use client";

import { messageOf } from "@stepfold/store/internal";
import { createContext, useContext, useRef, useState } from "react";
import { useDraft } from "../composer/drafts.ts";
import { usePartLabels } from "../../headless/provider/use-part-labels.ts";
import { useScope } from "../../headless/provider/scope.ts";
import { useBeforePaint } from "../../headless/rendering/use-stable.ts";
import { useRefusal } from "../../headless/rendering/use-refusal.ts";
import { IsBusy } from "../../conversation/versions/version-host.ts";
import type { MessageTarget } from "./chat-props.ts";
import { chatLabels } from "../../headless/labels/chat-labels.ts";
import { RerunQuestion } from "./rerun-question.tsx";
import { stakesOf, type Stakes } from "./stakes.ts";

type MessageHandler = (message: MessageTarget) => unknown;

export const MessageHandlers = createContext<{
  readonly onRetry?: MessageHandler;
  readonly onEdit?: MessageHandler;
  /** What a Retry or an Edit replaces is kept, as an earlier version. */
  readonly keepsVersions?: boolean;
}>({});

type Rerun = {
  readonly messageId: string;
  /** Starts the run. It is told nothing, since it knows its own message. */
  readonly start: () => unknown;
  /** The words on the button that confirms it. */
  readonly action: string;
  /** Why it cannot start, apart from a run that is under way. */
  readonly obstacle?: string;
};

/**
 * The one way in which a control runs a message again. It refuses during a run and says why, asks
 * first where something is at stake, and acts once. Draw `feedback` under the control.
 */
export function useRerun({ messageId, start, action, obstacle: own }: Rerun) {
  const labels = usePartLabels("chat", chatLabels);
  const { keepsVersions = false } = useContext(MessageHandlers);
  const { store, sessionId, turnId } = useScope();
  const isBusy = useContext(IsBusy);
  const obstacle = isBusy ? labels.busy : own;
  const { refusal, refuses } = useRefusal(obstacle);

  const [ownFault, setFault] = useState("");
  // A host may take the message off the screen before it fails. The reason then waits for its return.
  const left = useDraft(store, sessionId, turnId, messageId, "fault");
  const fault = ownFault || left.draft?.note?.text;
  const isMounted = useRef(false);
  useBeforePaint(() => {
    isMounted.current = true;
    return () => void (isMounted.current = false);
  }, []);

  const [asked, setAsked] = useState<{ stakes: Stakes; from: Element | null }>();
  // A run that has begun since the question was put has changed what is at stake.
  if (asked && obstacle) setAsked(undefined);

  /** True from the press until the host has answered, or has begun its run. */
  const isStarting = useRef(false);
  useBeforePaint(() => {
    isStarting.current = false;
  }, [isBusy]);

  async function run(): Promise<void> {
    if (isStarting.current) return;
    isStarting.current = true;
    try {
      await start();
    } catch (error) {
      const text = labels.actionFailed(messageOf(error));
      if (isMounted.current) setFault(text);
      else left.change({ note: { text, isFault: true } });
    } finally {
      isStarting.current = false;
    }
  }

  function request(): void {
    if (refuses() || isStarting.current) return;
    setFault("");
    if (left.draft) left.change(undefined);
    const stakes = stakesOf(store.turns(sessionId), { turnId, messageId }, keepsVersions);
    if (stakes) setAsked({ stakes, from: asked?.from ?? document.activeElement });
    else void run();
  }

  function close(): void {
    if (asked?.from instanceof HTMLElement) asked.from.focus({ preventScroll: true });
    setAsked(undefined);
  }

  const feedback = (
    <>
      {asked && (
        <RerunQuestion
          stakes={asked.stakes}
          action={action}
          onCancel={close}
          onConfirm={() => {
            close();
            void run();
          }}
        />
      )}
      {(refusal ?? fault) && (
        <p className={refusal ? "sf-note sf-rerun-note" : "sf-note sf-fault"} role="alert">
          {refusal ?? fault}
        </p>
      )}
    </>
  );

  return { obstacle, request, dismiss: () => setAsked(undefined), feedback };
}
