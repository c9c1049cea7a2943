import { asFields, asList, type Fields } from "../../writer/fields.ts";
import type { TurnWriter } from "../../writer/turn-writer.ts";
import { contentText } from "../common/content-parts.ts";
import type { Call } from "./calls.ts";
import type { Listed } from "./merge.ts";
import { agentOf, type Activity, type Message, type Thread } from "./thread.ts";

/** Says whether a list speaks for an entry, so that leaving it out removes it. */
type Authority = (entry: Message | Activity | Call) => boolean;

/**
 * Many servers keep no reasoning, activity or subagent work. A snapshot speaks for those only when
 * it holds some, or, for activity, when its metadata says so.
 */
export function snapshotAuthority(event: Fields, list: readonly Listed[]): Authority {
  const kinds = new Set(list.map(({ kind }) => kind));
  const hasNested = list.some(({ fields }) => agentOf(fields));
  const { authoritativeActivityTypes: types } = asFields(
    asFields(event["metadata"])["@ag-ui/client"],
  );

  return (entry) => {
    if (entry.agent && !hasNested) return false;
    if (entry.kind !== "activity")
      return !entry.isStreaming && (entry.kind !== "reasoning" || kinds.has("reasoning"));
    if (types === undefined) return kinds.has("activity");
    return types === null || asList(types).includes(entry.item.name);
  };
}

/** A run's input never holds activity, and the client drops subagent work that a snapshot lacks. */
export const clientAuthority: Authority = ({ agent, kind }) => !agent && kind !== "activity";

/** Ids often differ between a stream and its snapshot. The same words keep their item. */
function followRenames(thread: Thread, list: readonly Listed[], gone: Set<Message | Activity>) {
  const byText = new Map<string, Message[]>();
  for (const message of [...gone].reverse()) {
    if (message.kind === "activity" || message.text === "") continue;
    const words = `${message.kind}:${message.text}`;
    if (!byText.get(words)?.push(message)) byText.set(words, [message]);
  }

  for (const { key, kind, fields } of list) {
    if (!kind || thread.messages.has(key)) continue;
    const message = byText.get(`${kind}:${contentText(fields["content"], "\n")}`)?.pop();
    if (message && gone.delete(message)) thread.messages.set(key, message);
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
  const touched = new Set<TurnWriter>();

  const gone = new Set<Message | Activity>();
  for (const [key, message] of thread.messages)
    if (!keys.has(key) && speaksFor(message) && thread.messages.delete(key)) gone.add(message);
  if (gone.size > 0) followRenames(thread, list, gone);

  for (const message of gone) {
    // A message that was cut off before its first word was never shown.
    const isShown = message.kind === "activity" || message.kind === "user" || message.text !== "";
    if (isShown) touched.add(message.turn);
    if (message.kind === "activity") message.turn.remove(message.item.id);
    else message.remove();
  }
  for (const [id, call] of thread.turns.calls) {
    if (callIds.has(id) || call.sharesId || !speaksFor(call)) continue;
    // A snapshot is often taken before the state holds the call that the run is about to pause on.
    const { turn } = call;
    const isUnderWay = turn === thread.turns.latest && !turn.ending;
    if (!rewinds && isUnderWay && !call.result) continue;

    thread.turns.calls.delete(id);
    touched.add(turn);
    turn.remove(id);
  }
  if (touched.size > 0) removeEmptyTurns(thread, touched, rewinds);
}

function removeEmptyTurns(thread: Thread, empty: Set<TurnWriter>, rewinds: boolean): void {
  const { turns, messages } = thread;
  const { calls } = turns;
  for (const { kind, turn, agent } of [...calls.values(), ...messages.values()]) {
    const keepsTurn = kind === "call" || kind === "text" || (kind === "user" && !rewinds);
    if (keepsTurn && !agent) empty.delete(turn);
  }

  for (const turn of empty) if (turn !== turns.latest || turn.ending) turns.remove(turn);
  for (const entries of [messages, calls])
    for (const [key, { turn }] of entries) if (turn.isRemoved) entries.delete(key);
}
