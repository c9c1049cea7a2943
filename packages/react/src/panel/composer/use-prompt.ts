"use client";

import type { ChatPrompt } from "@stepfold/core";
import { isBlank } from "@stepfold/core/internal";
import { messageOf } from "@stepfold/store/internal";
import { useContext, useRef } from "react";
import { usePartLabels } from "../../headless/provider/use-part-labels.ts";
import { useStore } from "../../headless/provider/activity-provider.tsx";
import { useBeforePaint } from "../../headless/rendering/use-stable.ts";
import { admit } from "./attachments.ts";
import type { ComposerOptions, SlashCommand } from "../../headless/props/composer-props.ts";
import { EMPTY_DRAFT, withFiles, type Attached } from "./draft.ts";
import { useDraft, useSavedDrafts } from "./drafts.ts";
import { composerLabels } from "../../headless/labels/composer-labels.ts";
import { promptAt } from "./positions.ts";
import { useEcho } from "./use-echo.ts";
import { LatestRun, useQueue } from "./use-queue.ts";

/** The command that the text calls, if it runs in the page. */
function localCommand(text: string, commands: readonly SlashCommand[] = []) {
  const [called = "", name] = /^\/(\S+)/.exec(text) ?? [];
  const run = commands.find((command) => command.name === name)?.run;
  return run && (() => run(text.slice(called.length).trim()));
}

/** A session's draft, whoever owns its text, and all that can be done with it. */
export function usePrompt(
  sessionId: string,
  given: ChatPrompt | undefined,
  options: ComposerOptions,
) {
  const { onSend, onPromptChange, commands, attachments, sendsWhileBusy } = options;
  const labels = usePartLabels("composer", composerLabels);
  const store = useStore();
  useSavedDrafts(store, sessionId);
  const { draft = EMPTY_DRAFT, read, change, watchDeletion } = useDraft(store, sessionId);
  const echo = useEcho(given, sessionId);
  const owned = echo.prompt ?? draft.prompt;
  // A host may keep only the text. Completion still needs the caret.
  const lacksCursor = !owned.cursor && owned.text === draft.prompt.text;
  const prompt = lacksCursor ? { ...owned, cursor: draft.prompt.cursor } : owned;
  const { files, lostFiles } = draft;
  const queue = useQueue(sessionId, options);
  const { follow } = useContext(LatestRun);

  const shown = useRef({ sessionId, text: prompt.text, onPromptChange });
  useBeforePaint(() => {
    shown.current = { sessionId, text: prompt.text, onPromptChange };
  });

  function edit(next: ReturnType<typeof promptAt>): void {
    if (given) echo.expect(next);
    change({ prompt: next });
    // The handler cannot tell one session's prompt from another's.
    if (shown.current.sessionId === sessionId) shown.current.onPromptChange?.(next);
  }

  const tell = (text: string, isFault: boolean) =>
    change({ note: text ? { text, isFault } : undefined });

  /** Puts a message back, ahead of anything that was written while it was on its way. */
  function restore(text: string, sent: readonly File[], fault: string): void {
    const now = read() ?? EMPTY_DRAFT;
    change({ files: [...sent, ...now.files] });

    // A host's prompt for another session is out of reach, so the text waits in the note.
    if (given && shown.current.sessionId !== sessionId) return tell(`${fault}\n${text}`, true);

    const since = given ? shown.current.text : now.prompt.text;
    edit(promptAt([text, since].filter(Boolean).join("\n\n")));
    tell(fault, true);
  }

  const command = localCommand(prompt.text, commands);
  const isEmpty = isBlank(prompt.text) && files.length === 0;
  const obstacle = command
    ? undefined
    : !onSend
      ? labels.cannotSend
      : isEmpty
        ? labels.empty
        : undefined;
  const queues = !command && queue.isBlocked && !sendsWhileBusy;

  function clear(): void {
    shown.current.text = "";
    change({ note: undefined, ...(!command && { files: [], lostFiles: [] }) });
    edit(promptAt(""));
  }

  async function send(): Promise<void> {
    if (obstacle) return;
    const { text } = prompt;

    if (queues) {
      queue.add({ text, files, lostFiles });
      return clear();
    }
    // What still waits when the user goes past it must not follow unasked.
    if (!command && !queue.isBlocked) queue.hold();
    if (!command) follow?.();

    // The host hears of the message before it hears that the prompt was cleared.
    const outcome = (async () => (command ? command() : onSend?.({ text, files })))();
    clear();
    const wasDeleted = watchDeletion();

    try {
      const reply = await outcome;
      if (command && typeof reply === "string") tell(reply, false);
    } catch (error) {
      if (command) restore(text, [], labels.commandFailed(messageOf(error)));
      else if (!wasDeleted()) restore(text, files, labels.sendFailed(messageOf(error)));
    }
  }

  function attach(offered: readonly File[]): void {
    const admitted = admit(files, offered, attachments, labels);
    change(withFiles(draft, admitted.files));
    tell(admitted.refusals.join("\n"), true);
  }

  const detach = (rest: Attached) => change({ ...rest, note: undefined });

  return {
    prompt,
    attached: draft,
    note: draft.note,
    obstacle,
    queue,
    queues,
    edit,
    send,
    attach,
    detach,
  };
}
