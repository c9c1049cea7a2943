import { useEffect } from "react";
import { AgentChat, type ComposedMessage } from "stepfold";
import { useAgentChat } from "stepfold/ai-sdk";
import { redact, type TurnStatus } from "stepfold/core";
import type { ActivityStore } from "stepfold/store";
import { askFiles, askName } from "./api.ts";
import { HELP } from "./help.ts";
import type { Session } from "./sessions.ts";
import { useSaving } from "./use-saving.ts";
import { EXAMPLES, Welcome } from "./welcome.tsx";

const ATTACHMENTS = { accept: "image/*, text/*", maxFiles: 3, maxBytes: 2_000_000 };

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
  const { props, chat } = useAgentChat({ id, messages: session.messages, throttle: 30 });
  const { turns } = props;
  const status = turns.at(-1)?.status;
  const isUnsaved = useSaving(session, chat.messages, chat.status === "streaming");

  // This is what times and names the topics of a session that is not on screen.
  useEffect(() => store.observe(id, turns), [store, id, turns]);
  useEffect(() => onChange(id, { status }), [onChange, id, status]);

  async function nameAfter(text: string): Promise<void> {
    const request = redact(text).slice(0, 2000);
    const name = await askName({ request, reasoning: "" }).catch(() => "");
    onChange(id, { name: (name || request).slice(0, 60) || undefined });
  }

  function send(message: ComposedMessage): Promise<void> {
    if (!session.name) void nameAfter(message.text);
    return props.onSend(message);
  }

  async function mention(query: string, { signal }: { signal: AbortSignal }) {
    const files = await askFiles(id, signal);
    return files.filter((path) => path.includes(query)).map((value) => ({ value }));
  }

  if (!isCurrent) return null;

  return (
    <>
      {isUnsaved && <p role="alert">This session is not saved yet: the server did not take it.</p>}
      <AgentChat
        {...props}
        modelName={modelName}
        onSend={send}
        attachments={ATTACHMENTS}
        completions={{ mention }}
        commands={[{ name: "new", description: "Start a session", run: onNew }]}
        help={HELP}
        placeholder="Ask anything, / for commands, @ for files"
        empty={<Welcome />}
        suggestions={EXAMPLES}
      />
    </>
  );
}
