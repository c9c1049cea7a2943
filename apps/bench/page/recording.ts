// Turns a recording of any format into what an AI SDK server would have sent for it.
import { readUIMessageStream, simulateReadableStream } from "ai";
import type { UIMessage, UIMessageChunk } from "ai";
import { readTranscript } from "stepfold/adapters";
import type { Item, Turn } from "stepfold/core";

/** One turn as a stream, after the turns before it as saved messages. */
export type Script = {
  readonly history: UIMessage[];
  readonly question: string;
  readonly chunks: readonly UIMessageChunk[];
};

/** Closes the replayed answer, so that a page can be checked to have drawn it to its end. */
const LAST_WORDS: Item = { type: "text", id: "last", text: "\n\nw1x", streaming: false };

const deltasOf = (text: string) => text.match(/[^]{1,20}/gu) ?? [];

function chunksOfItem(item: Item): UIMessageChunk[] {
  const { id } = item;

  if (item.type === "text" || item.type === "reasoning") {
    return [
      { type: `${item.type}-start`, id },
      ...deltasOf(item.text).map((delta) => ({ type: `${item.type}-delta` as const, id, delta })),
      { type: `${item.type}-end`, id },
    ];
  }
  if (item.type !== "tool") return [];

  const call = { toolCallId: id, dynamic: true };
  return [
    { type: "tool-input-start", ...call, toolName: item.name },
    { type: "tool-input-available", ...call, toolName: item.name, input: item.input ?? {} },
    item.status === "succeeded"
      ? { type: "tool-output-available", ...call, output: item.output ?? "" }
      : { type: "tool-output-error", ...call, errorText: item.error ?? item.status },
  ];
}

function chunksOf({ id, items }: Turn): UIMessageChunk[] {
  const steps = items.flatMap((item, at): UIMessageChunk[] =>
    items[at - 1]?.type === "tool" && item.type !== "tool"
      ? [{ type: "finish-step" }, { type: "start-step" }, ...chunksOfItem(item)]
      : chunksOfItem(item),
  );
  return [
    { type: "start", messageId: `${id}-answer` },
    { type: "start-step" },
    ...steps,
    { type: "finish-step" },
    { type: "finish", finishReason: "stop" },
  ];
}

const questionOf = ({ items }: Turn) => items.find((item) => item.type === "user")?.text || "Go on";

async function messagesOf(turn: Turn): Promise<UIMessage[]> {
  const chunks = chunksOf(turn);
  const stream = simulateReadableStream({ chunks, initialDelayInMs: null, chunkDelayInMs: null });
  let answer: UIMessage[] = [];
  for await (const message of readUIMessageStream({ stream })) answer = [message];

  const parts = [{ type: "text" as const, text: questionOf(turn) }];
  return [{ id: turn.id, role: "user", parts }, ...answer];
}

/** The script of the recording's turn with the most items. */
export async function scriptOf(recording: string): Promise<Script> {
  const { turns } = readTranscript(recording);
  const [longest] = turns.toSorted((a, b) => b.items.length - a.items.length);
  if (!longest) throw new Error("The recording has no turn.");

  const earlier = await Promise.all(turns.slice(0, turns.indexOf(longest)).map(messagesOf));
  return {
    history: earlier.flat(),
    question: questionOf(longest),
    chunks: chunksOf({ ...longest, items: [...longest.items, LAST_WORDS] }),
  };
}
