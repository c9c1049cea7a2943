import { isEqual } from "@stepfold/core/internal";
import { parsedOrText } from "../../writer/fields.ts";
import { attachmentsOf, textOf } from "./content.ts";
import type { Call, Thread, ThreadTurn } from "./thread.ts";

export function addCall(
  thread: Thread,
  id: string,
  name: string,
  turn: ThreadTurn | undefined,
  agent: string | undefined,
): Call {
  const known = thread.calls.get(id);
  const uses = (known?.uses ?? 0) + 1;
  const sharesId = !!known && known.turn === turn;
  const call = { id, name, uses, sharesId, turn, agent, argumentText: "", streaming: false };

  thread.calls.set(id, call);
  if (turn) thread.unanswered.add(call);
  const parentId = thread.parentOf(agent);
  thread.emit(turn, { type: "tool-start", callId: id, name, status: "pending", parentId });
  return call;
}

export function startCall(thread: Thread, id: string, name: string, agent?: string): Call {
  const turn = thread.working(id);
  let call = thread.calls.get(id);

  if (call && !call.result && (call.turn ?? turn) === turn) {
    // A resumed run may send a call again, even one that was refused. It keeps its row.
    Object.assign(call, { turn, argumentText: "", repeated: true });
  } else {
    call = addCall(thread, id, name, turn, agent);
  }
  call.streaming = true;
  return call;
}

export function extendCall(thread: Thread, call: Call, delta: string): void {
  call.argumentText += delta;
  if (delta && !call.repeated)
    thread.emit(call.turn, { type: "tool-input-delta", callId: call.id, delta });
}

/** Takes a call's complete arguments. What the user edited outranks what the model wrote. */
export function setArguments(thread: Thread, call: Call, text: string, status?: "running"): void {
  call.argumentText = text;
  const input = text.trim() === "" ? (call.input ?? {}) : parsedOrText(text);
  const changed = !call.edited && (call.input === undefined || !isEqual(input, call.input));
  if (changed) call.input = input;

  if (changed || status) {
    const facts = changed ? { input } : {};
    thread.emit(call.turn, { type: "tool-update", callId: call.id, status, ...facts });
  }
}

/** The protocol has no flag for a failure or a refusal, so a result without `error` states none. */
export function answerCall(thread: Thread, id: string, content: unknown, error?: string): void {
  const result = { content, error };
  let call = thread.calls.get(id);

  if (!call) {
    const turn = thread.working(id);
    const place = { turn, agent: undefined, streaming: false };
    call = { id, uses: 1, sharesId: false, argumentText: "", ...place };
    thread.calls.set(id, call);
  } else if (call.result && call.result.error === error && isEqual(call.result.content, content)) {
    return;
  }

  if (call.streaming) setArguments(thread, call, call.argumentText);
  call.streaming = false;
  call.result = result;
  thread.unanswered.delete(call);

  const { turn, refusal } = call;
  const woken = turn?.handle.id === undefined ? thread.turn : turn;
  if (turn && woken?.state === "waiting") woken.state = "running";

  const files = attachmentsOf(content);
  const output = Array.isArray(content) ? textOf(content) : content;
  thread.emit(turn, { type: "tool-end", callId: id, output, error, status: refusal });

  const parentId = thread.parentOf(call.agent);
  for (const [index, file] of files.entries()) {
    const item = { type: "file", id: `file:${id}:${index}`, parentId, ...file } as const;
    thread.emit(turn, { type: "upsert", item });
  }
}
