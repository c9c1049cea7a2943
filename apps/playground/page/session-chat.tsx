import { useChat } from "@ai-sdk/react";
import { useEffect } from "react";
import { AgentChat, type ComposedMessage, type MessageTarget } from "stepfold";
import { fromUseChat, trackChatEnd } from "stepfold/adapters";
import { redact, type TurnStatus } from "stepfold/core";
import type { ActivityStore } from "stepfold/store";
import { askFiles, askName } from "./api.ts";
import { ATTACHMENTS, partOf } from "./attachments.ts";
import { HELP } from "./help.ts";
import type { Session } from "./sessions.ts";
import { useSaving } from "./use-saving.ts";
import { Welcome } from "./welcome.tsx";

type SessionChatProps = {
  store: ActivityStore;
  session: Session;
  modelName: string;
  isCurrent: boolean;
  onChange: (id: string, changes: { name?: string; status?: TurnStatus }) => void;
  onNew: () => void;
};

/** Every session stays mounted, so that its run goes on. Only the current one draws anything. */
export function SessionChat({
  store,
  session,
  modelName,
  isCurrent,
  onChange,
  onNew,
}: SessionChatProps) {
  const { id } = session;
  const chat = useChat({ id, messages: session.messages, throttle: 30, onFinish: trackChatEnd });
  const conversation = fromUseChat(chat);
  const { turns } = conversation;
  const { stop } = chat;
  const status = turns.at(-1)?.status;
  const isUnsaved = useSaving(session, chat.messages, chat.status === "streaming");

  // This is what times and names the topics of a session that is not on screen.
  useEffect(() => store.observe(id, turns), [store, id, turns]);
  useEffect(() => onChange(id, { status }), [onChange, id, status]);
  useEffect(() => () => void stop(), [stop]);

  async function nameAfter(text: string): Promise<void> {
    const request = redact(text).slice(0, 2000);
    const name = await askName({ request, reasoning: "" }).catch(() => "");
    onChange(id, { name: (name || request).slice(0, 60) || undefined });
  }

  async function send({ text, files }: ComposedMessage): Promise<void> {
    const parts = await Promise.all(files.map(partOf));
    if (!session.name) void nameAfter(text);
    await chat.sendMessage(text ? { text, files: parts } : { files: parts });
  }

  function edit({ messageId, text }: MessageTarget): Promise<void> {
    const old = chat.messages.find((message) => message.id === messageId);
    return chat.sendMessage({
      text,
      messageId,
      files: old?.parts.filter((part) => part.type === "file"),
    });
  }

  async function mention(query: string, { signal }: { signal: AbortSignal }) {
    const files = await askFiles(id, signal);
    return files.filter((path) => path.includes(query)).map((value) => ({ value }));
  }

  if (!isCurrent) return null;

  return (
    <>
      {isUnsaved && (
        <p role="alert">This session could not be saved. Delete another to make room.</p>
      )}
      <AgentChat
        {...conversation}
        modelName={modelName}
        onSend={send}
        onStop={stop}
        onRetry={({ messageId }) => chat.regenerate({ messageId })}
        onEdit={edit}
        attachments={ATTACHMENTS}
        completions={{ mention }}
        commands={[{ name: "new", description: "Start a session", run: onNew }]}
        help={HELP}
        placeholder="Ask anything, / for commands, @ for files"
        empty={<Welcome onAsk={(text) => void send({ text, files: [] })} />}
      />
    </>
  );
}
