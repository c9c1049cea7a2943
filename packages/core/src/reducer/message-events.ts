import type { EventOf } from "../timeline/event.ts";
import type { Item, ReasoningItem, TextItem } from "../timeline/item.ts";
import { isBlank, isProse } from "../timeline/progress.ts";
import type { TurnDraft } from "./turn-draft.ts";
import { wake } from "./turn-events.ts";

type ProseItem = ReasoningItem | TextItem;
type Delta = EventOf<"reasoning-delta" | "text-delta">;
type Address = { readonly id?: string; readonly parentId?: string; readonly at?: number };

/** Appends a new item, and gives it the time and the parent of the event that brought it. */
export function append<Kind extends Item>(turn: TurnDraft, item: Kind, event: Address): Kind {
  const placed: { startedAt?: number; parentId?: string } = item;
  if (event.at !== undefined) placed.startedAt = event.at;
  if (event.parentId !== undefined) placed.parentId = turn.parentId(event.parentId);
  return turn.put(item);
}

/** Completes the prose of one kind that an agent was streaming before it moved on to `next`. */
export function completeProse(
  turn: TurnDraft,
  type: ProseItem["type"],
  next: Item,
  at?: number,
): void {
  if (!turn.oldestInProgress(type, next.parentId)) return;

  for (const item of turn.inProgress(type, next.parentId)) {
    if (isProse(item) && turn.isBefore(item, next))
      turn.change(item, { streaming: false, endedAt: at });
  }
}

function findProse(
  turn: TurnDraft,
  type: ProseItem["type"],
  event: Address,
): ProseItem | undefined {
  const item =
    event.id === undefined ? currentProse(turn, type, event) : turn.latest(type, event.id);
  return item && isProse(item) && !item.ended ? item : undefined;
}

/** Late deltas stream no more, but they still belong together. */
function currentProse(turn: TurnDraft, type: ProseItem["type"], event: Address): Item | undefined {
  const parentId = turn.parentId(event.parentId);
  const last = turn.slots.findLast((item) => item !== undefined);
  const continues = last?.type === type && last.parentId === parentId;
  return turn.oldestInProgress(type, parentId) ?? (continues ? last : undefined);
}

function startProse(turn: TurnDraft, type: ProseItem["type"], event: Delta): ProseItem {
  const id = turn.freeId(event.id ?? type);
  const streaming = turn.head.status === "running";
  const item: ProseItem = { type, id, text: event.delta, streaming };
  const renamed = event.id !== undefined && event.id !== id;
  return append(turn, renamed ? { ...item, streamId: event.id } : item, event);
}

function extendProse(turn: TurnDraft, item: ProseItem, delta: string): ProseItem {
  const text = item.text + delta;
  // Reasoning that was completed stays so, or its topic would go back to "Thinking".
  const resumes = item.type === "text" && !item.streaming && turn.head.status === "running";
  return turn.change(item, resumes ? { text, streaming: true, endedAt: undefined } : { text });
}

export function addDelta(turn: TurnDraft, event: Delta): void {
  if (event.delta === "") return;
  wake(turn);

  const type = event.type === "text-delta" ? "text" : "reasoning";
  const known = findProse(turn, type, event);
  const item = known ? extendProse(turn, known, event.delta) : startProse(turn, type, event);

  if (!isBlank(event.delta))
    completeProse(turn, type === "text" ? "reasoning" : "text", item, event.at);
}

export function endProse(turn: TurnDraft, event: EventOf<"reasoning-end" | "text-end">): void {
  const item = findProse(turn, event.type === "text-end" ? "text" : "reasoning", event);
  if (!item) return;

  turn.change(item, {
    streaming: false,
    ended: true,
    endedAt: item.streaming ? event.at : item.endedAt,
    durationMs: event.type === "reasoning-end" ? event.durationMs : undefined,
  });
}

export function addRedacted(turn: TurnDraft, event: EventOf<"reasoning-redacted">): void {
  wake(turn);
  const id = turn.freeId(event.id ?? "reasoning");
  append(
    turn,
    { type: "reasoning", id, text: "", streaming: false, ended: true, redacted: true },
    event,
  );
}

/** A message or a notice whose id is repeated is replaced in place. */
export function addMessage(turn: TurnDraft, event: EventOf<"user" | "notice">): void {
  const { at: _at, turnId: _turnId, parentId: _parentId, ...content } = event;
  const old = event.id === undefined ? undefined : turn.byId(event.id);

  if (old?.type === event.type)
    append(turn, { ...content, id: old.id }, { ...event, at: old.startedAt });
  else append(turn, { ...content, id: turn.freeId(event.id ?? "notice") }, event);
}
