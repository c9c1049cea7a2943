import { asFields, asList, type Fields } from "../../writer/fields.ts";
import { textOf } from "./content.ts";
import type { Listed } from "./merge.ts";
import { agentOf, type Call, type Message, type Thread, type ThreadTurn } from "./thread.ts";

/** Says whether a list speaks for an entry, so that leaving it out removes it. */
type Authority = (entry: Message | Call) => boolean;

/**
 * Many servers keep no reasoning, activity or subagent work. A snapshot speaks for those only when
 * it holds some, or, for activity, when its metadata says so.
 */
export function snapshotAuthority(event: Fields, list: readonly Listed[]): Authority {
  const kinds = new Set(list.map(({ kind }) => kind));
  const hasNested = list.some(({ fields }) => agentOf(fields));
  const types = asFields(asFields(event["metadata"])["@ag-ui/client"])[
    "authoritativeActivityTypes"
  ];

  return (entry) => {
    if (entry.streaming || (entry.agent && !hasNested)) return false;
    if (!("kind" in entry) || entry.kind === "user" || entry.kind === "text") return true;
    if (entry.kind === "reasoning" || types === undefined) return kinds.has(entry.kind);
    return types === null || asList(types).includes(entry.activity?.name);
  };
}

/** A run's input never holds activity, and the client drops subagent work that a snapshot lacks. */
export const clientAuthority: Authority = (entry) =>
  !entry.agent && !("kind" in entry && entry.kind === "activity");

/** Ids often differ between a stream and its snapshot. The same words keep their item. */
function followRenames(thread: Thread, list: readonly Listed[], gone: Map<string, Message>): void {
  const byText = new Map<string, [string, Message][]>();
  for (const [key, message] of [...gone].reverse()) {
    const words = `${message.kind}:${message.text}`;
    if (message.text && !byText.get(words)?.push([key, message]))
      byText.set(words, [[key, message]]);
  }

  for (const { key, kind, fields } of list) {
    if (!kind || thread.messages.has(key)) continue;
    const [oldKey, message] = byText.get(`${kind}:${textOf(fields["content"])}`)?.pop() ?? [];
    if (oldKey === undefined || !message) continue;

    gone.delete(oldKey);
    thread.messages.delete(oldKey);
    thread.messages.set(key, message);
  }
}

/**
 * Removes what a list leaves out, and each turn that is then empty. With `rewinds`, a turn that has
 * lost all of the agent's work goes too, so that its request begins a new one.
 */
export function prune(
  thread: Thread,
  list: readonly Listed[],
  speaksFor: Authority,
  rewinds = false,
): void {
  const keys = new Set(list.map(({ key }) => key));
  const callIds = new Set(list.flatMap(({ calls }) => calls.map(({ id }) => id)));
  const touched = new Set<ThreadTurn | undefined>();

  const gone = new Map<string, Message>();
  for (const [key, message] of thread.messages)
    if (!keys.has(key) && speaksFor(message)) gone.set(key, message);
  if (gone.size > 0) followRenames(thread, list, gone);

  for (const [key, { turn, itemIds, kind, text }] of gone) {
    thread.messages.delete(key);
    // A message that was cut off before its first word was never shown.
    if (text !== "" || kind === "user" || kind === "activity") touched.add(turn);
    for (const id of itemIds) thread.emit(turn, { type: "remove", id });
  }
  for (const [id, call] of thread.calls) {
    if (callIds.has(id) || call.sharesId || !speaksFor(call)) continue;
    // A snapshot is often taken before the state holds the call that the run is about to pause on.
    if (!rewinds && thread.unanswered.has(call) && call.turn?.state === "running") continue;

    thread.calls.delete(id);
    thread.unanswered.delete(call);
    touched.add(call.turn);
    thread.emit(call.turn, { type: "remove", id });
  }
  if (touched.size > 0) removeEmptyTurns(thread, touched, rewinds);
}

function removeEmptyTurns(thread: Thread, turns: Set<ThreadTurn | undefined>, rewinds: boolean) {
  for (const { turn, agent } of thread.calls.values()) if (!agent) turns.delete(turn);
  for (const { kind, turn, agent } of thread.messages.values())
    if (!agent && (kind === "text" || (kind === "user" && !rewinds))) turns.delete(turn);

  for (const turn of turns) {
    const id = turn?.handle.id;
    if (!turn || id === undefined || (turn === thread.turn && turn.state === "running")) {
      turns.delete(turn);
      continue;
    }
    thread.emit(turn, { type: "turn-remove", turnId: id });
    turn.isRemoved = true;
    if (thread.turn === turn) thread.turn = undefined;
    if (thread.previous === turn) thread.previous = undefined;
  }
  for (const [key, { turn }] of thread.messages) if (turns.has(turn)) thread.messages.delete(key);
  for (const [id, { turn }] of thread.calls) if (turns.has(turn)) thread.calls.delete(id);
}
