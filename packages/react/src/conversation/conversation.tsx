"use client";

import type { Turn } from "@stepfold/core";
import type { OnApproval, OnToolResult, OnToolWait } from "@stepfold/store";
import { forwardRef, type KeyboardEvent, type ReactNode } from "react";
import { useHandler } from "../headless/rendering/use-handler.ts";
import { FeedbackHandler, type OnFeedback } from "../headless/feedback/feedback-handler.ts";
import { useFindOpen } from "./find/use-find-open.ts";
import { ResultHost, useResultHandlers } from "../headless/inline/result-host.ts";
import { useStore } from "../headless/provider/activity-provider.tsx";
import { useStoreState } from "../headless/provider/scope.ts";
import type { DivProps } from "../headless/props/part-props.ts";
import { classes } from "../parts/primitives/fold.tsx";
import {
  VersionHandler,
  type OnVersionChange,
  type VersionChange,
} from "./versions/version-host.ts";
import type { OnLoadOlder } from "./older-turns.tsx";
import { Session } from "./session.tsx";

/** The props of `Conversation`. */
export type ConversationProps = Omit<DivProps, "children"> & {
  /** The session to show. Choices, names and decisions are kept under it. */
  sessionId: string;
  /** The turns, where the host owns them. Default: those that the store holds for the session. */
  turns?: readonly Turn[];
  /** Takes the user's answer to the agent. Without it, approval cards are read-only. */
  onApproval?: OnApproval;
  /** Takes what a tool's `Inline` answers to the agent. Without it, `respond` sends nothing. */
  onToolResult?: OnToolResult;
  /** An adapter's props have it: it keeps a call from before a reload open for its `Inline`. */
  onToolWait?: OnToolWait;
  /**
   * With it, a turn that has a `version` offers the others. Answer with that version's turns. The
   * store switches its own versions, and then this only hears of it.
   */
  onVersionChange?: OnVersionChange;
  /** With it, each final answer has thumbs up and down. The choice is kept with the session. */
  onFeedback?: OnFeedback;
  /** Called when the user nears the top. Put what it fetches before `turns`, or in `store.prepend`. */
  onLoadOlder?: OnLoadOlder;
  /** There are turns before the first, for `onLoadOlder` to fetch. @default true */
  hasOlder?: boolean;
  /** Shown while there are no turns. */
  empty?: ReactNode;
  /** Shown after the last turn, or after `empty`. It scrolls with them. */
  after?: ReactNode;
  /** Ctrl+F or Cmd+F inside the conversation opens its find bar. @default false */
  find?: boolean;
  /** Whether the find bar is open, where the host controls that. */
  findOpen?: boolean;
  /** Called when the user opens or closes the find bar. */
  onFindOpenChange?: (open: boolean) => void;
};

/** An adapter gives one set of props for `AgentChat` and for this, which has no use for some. */
function withoutChatHandlers(
  props: DivProps & { [Name in `on${"Send" | "Stop" | "Retry" | "Edit"}`]?: unknown },
) {
  const { onSend: _send, onStop: _stop, onRetry: _retry, onEdit: _edit, ...rest } = props;
  return rest;
}

/** A session's turns. It fills its parent's height, scrolls, and follows the stream. */
export const Conversation = forwardRef<HTMLDivElement, ConversationProps>(function Conversation(
  {
    sessionId,
    turns,
    onApproval,
    onToolResult,
    onToolWait,
    onVersionChange,
    onFeedback,
    onLoadOlder,
    hasOlder = true,
    empty,
    after,
    find,
    findOpen,
    onFindOpenChange,
    className,
    ...props
  },
  ref,
) {
  const store = useStore();
  const handler = useHandler(onApproval);
  const results = useResultHandlers({ onToolResult, onToolWait });
  const { versions } = store;
  const storeSwitches = useStoreState(store, () => !turns && !!versions?.has(sessionId));

  function showStored(change: VersionChange): unknown {
    versions?.show(sessionId, change.turnId, change.index);
    return onVersionChange?.(change);
  }
  const finder = useFindOpen(find, findOpen, onFindOpenChange);

  function onKeyDown(event: KeyboardEvent<HTMLDivElement>): void {
    props.onKeyDown?.(event);
    finder.onKeyDown(event);
  }

  return (
    // oxlint-disable-next-line jsx-a11y/no-static-element-interactions -- it only hears the keys of what it holds
    <div
      {...withoutChatHandlers(props)}
      ref={ref}
      onKeyDown={onKeyDown}
      className={classes("sf-conversation", className)}
      data-sf="conversation"
    >
      <VersionHandler.Provider value={useHandler(storeSwitches ? showStored : onVersionChange)}>
        <FeedbackHandler.Provider value={useHandler(onFeedback)}>
          <ResultHost.Provider value={results}>
            <Session
              key={sessionId}
              store={store}
              sessionId={sessionId}
              turns={turns}
              onApproval={handler}
              onLoadOlder={hasOlder ? onLoadOlder : undefined}
              onCloseFind={finder.isOpen ? () => finder.setOpen(false) : undefined}
              empty={empty}
              after={after}
            />
          </ResultHost.Provider>
        </FeedbackHandler.Provider>
      </VersionHandler.Provider>
    </div>
  );
});
