"use client";

import type { ChatStatus, TurnStatus } from "@stepfold/core";
import { endedQuietly, isLive } from "@stepfold/core/internal";
import { messageOf } from "@stepfold/store/internal";
import { createContext, useContext, useEffect, useRef } from "react";
import { useStore } from "../../headless/provider/activity-provider.tsx";
import type { ComposerOptions } from "../../headless/props/composer-props.ts";
import type { Queue, QueuedMessage } from "./draft.ts";
import { useDraft } from "./drafts.ts";

/** What a panel tells its composer. */
export const LatestRun = createContext<{
  /** The session's latest turn. A status alone cannot tell a Stop from an ending. */
  readonly turnId?: string;
  readonly status?: TurnStatus;
  readonly needsApproval?: boolean;
  /** Brings the run into view. A message that leaves by itself must not move what is being read. */
  readonly follow?: () => void;
}>({});

export function isBusy(status: ChatStatus | undefined): boolean {
  return status === "thinking" || status === "running-tool" || status === "waiting";
}

const NO_QUEUE: Queue = { messages: [] };

const isDue = (message: QueuedMessage) => !message.isHeld;

export type QueueControls = ReturnType<typeof useQueue>;

/**
 * A session's queue. A message leaves by itself only on evidence that the run before it has
 * completed: this composer watched that run, or the session's latest turn is that run.
 */
export function useQueue(sessionId: string, { onSend, status }: ComposerOptions) {
  const { draft, read, change, watchDeletion } = useDraft(useStore(), sessionId);
  const run = useContext(LatestRun);
  // A host's own status may read idle while its turn waits for an approval.
  const isRunning = isBusy(status) || (!!run.status && isLive(run.status));

  const current = () => read()?.queue ?? NO_QUEUE;
  const set = (changes: Partial<Queue>) => change({ queue: { ...current(), ...changes } });
  const without = (id: number) => current().messages.filter((message) => message.id !== id);
  const nextId = () => Math.max(0, ...current().messages.map(({ id }) => id)) + 1;

  function update(id: number, changes: Partial<QueuedMessage>): void {
    const { messages } = current();
    set({ messages: messages.map((each) => (each.id === id ? { ...each, ...changes } : each)) });
  }

  function hold(): void {
    const { messages } = current();
    if (messages.some(isDue))
      set({ messages: messages.map((each) => ({ ...each, isHeld: true })) });
  }

  async function send(message: QueuedMessage): Promise<void> {
    const { id, text, files } = message;
    const wasDeleted = watchDeletion();
    const sent = { after: run.turnId };
    set({ messages: without(id), waitsFor: undefined, sent, isSending: true });

    try {
      await onSend?.({ text, files });
    } catch (error) {
      if (wasDeleted()) return;
      const failed = { ...message, id: nextId(), fault: messageOf(error) };
      set({ messages: [failed, ...current().messages] });
      hold();
    }
    if (!wasDeleted() && current().sent === sent) set({ isSending: false });
  }

  /** Set while this composer has watched a run since the last message left. */
  const watched = useRef<{ sessionId: string; sent: Queue["sent"] }>(undefined);

  useEffect(() => {
    const { messages, waitsFor, sent, isSending } = current();
    const next = messages.find(isDue);
    const { turnId } = run;

    if (isRunning) {
      watched.current = { sessionId, sent };
      if (next && waitsFor !== turnId) set({ waitsFor: turnId });
      return;
    }
    if (!next || watched.current?.sessionId !== sessionId) watched.current = undefined;
    if (!next) return;

    const wasWatched = !!watched.current && watched.current.sent === sent;
    // A run may be so short that it is never drawn running.
    const wasBrief = !!sent && waitsFor === undefined && turnId !== sent.after;
    if (!wasWatched && !(turnId !== undefined && (turnId === waitsFor || wasBrief))) return;

    if (status === "error" || (run.status && !endedQuietly(run.status))) hold();
    else if (onSend && !isSending && next.edit === undefined) void send(next);
  });

  const { messages, isSending } = draft?.queue ?? NO_QUEUE;

  return {
    messages,
    /** A run is under way, or a message is on its way to begin one that others wait for. */
    isBlocked: isBusy(status) || (!!isSending && messages.some(isDue)),
    hold,
    update,
    remove: (id: number) => set({ messages: without(id) }),

    add(message: Pick<QueuedMessage, "text" | "files" | "lostFiles">): void {
      set({ messages: [...current().messages, { ...message, id: nextId() }] });
    },

    /** Sends a message now or, during a run, when that completes. */
    release(id: number): void {
      const message = current().messages.find((each) => each.id === id);
      if (!message) return;
      if (isBusy(status)) return update(id, { isHeld: false, fault: undefined });
      run.follow?.();
      void send(message);
    },
  };
}
