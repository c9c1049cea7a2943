// What the two assistant-ui set-ups share: an external store runtime, and the messages.
import {
  AssistantRuntimeProvider,
  groupPartByType,
  MessagePrimitive,
  useExternalStoreRuntime,
} from "@assistant-ui/react";
import { hosted } from "../page/hosted.tsx";
import { partsOf } from "./messages.js";
import "./tailwind.css";

function messagesOf(turn) {
  const { id, question, topics, answer } = partsOf(turn);
  const steps = topics.flatMap(({ reasoning, calls }) => [
    { type: "reasoning", text: reasoning },
    ...calls.map(({ callId, name, input, output }) => ({
      type: "tool-call",
      toolCallId: callId,
      toolName: name,
      args: input,
      result: output,
    })),
  ]);

  return [
    { id: `${id}-user`, role: "user", content: [{ type: "text", text: question }] },
    { id, role: "assistant", content: [...steps, { type: "text", text: answer }] },
  ];
}

function extend({ content, ...message }, delta) {
  const text = content.at(-1).text + delta;
  return { ...message, content: content.with(-1, { type: "text", text }) };
}

const convertMessage = (message) => message;
const onNew = async () => {};

function Runtime({ messages, children }) {
  const runtime = useExternalStoreRuntime({ messages, isRunning: true, convertMessage, onNew });
  return <AssistantRuntimeProvider runtime={runtime}>{children}</AssistantRuntimeProvider>;
}

/** The thread is one element for good, so that a delta reaches it through the runtime alone. */
export const withThread = (thread) => (turns) =>
  hosted(turns.flatMap(messagesOf), extend, (messages) => (
    <Runtime messages={messages}>{thread}</Runtime>
  ));

const groupBy = groupPartByType({ reasoning: ["group-steps"], "tool-call": ["group-steps"] });

/** Reasoning and calls are one closed group, whose members are not mounted. */
export function messageComponents(Text, className) {
  function drawPart({ part }) {
    if (part.type === "text") return <Text />;
    return part.type === "group-steps" ? <button>{part.indices.length} steps</button> : null;
  }

  return {
    UserMessage: () => (
      <MessagePrimitive.Root className={className}>
        <MessagePrimitive.Parts />
      </MessagePrimitive.Root>
    ),
    AssistantMessage: () => (
      <MessagePrimitive.Root className={className}>
        <MessagePrimitive.GroupedParts groupBy={groupBy}>{drawPart}</MessagePrimitive.GroupedParts>
      </MessagePrimitive.Root>
    ),
  };
}
