import type { ActivityEvent, Item, Turn } from "@stepfold/core";
import { hasResult, isInProgress, isLive, isProse } from "@stepfold/core/internal";
import type { ConnectionStore } from "./connection-store.ts";

/**
 * Brings a session up to a server's history. Both name turns and items alike, so the store keeps
 * its own, which have the times and the decisions, and takes what happened while it was not listening.
 * `standIn` begins the id of a turn whose message the server had yet to confirm.
 */
export function catchUp(
  store: ConnectionStore,
  sessionId: string,
  told: readonly Turn[],
  standIn?: string,
): void {
  const past = told.filter(({ status }) => !isLive(status));
  if (store.turns(sessionId).length === 0 && past.length > 0) store.load(sessionId, past);

  const stored = new Map(store.turns(sessionId).map((turn) => [turn.id, turn]));
  const firstNew = told.findLastIndex(({ id }) => stored.has(id)) + 1;
  const events = told.flatMap((turn, index) => {
    const own = stored.get(turn.id);
    const news = own ? update(own, turn) : index >= firstNew ? replay(turn, turn.items) : [];
    return news.map((event) => ({ ...event, turnId: turn.id }));
  });

  // The connection broke before the server could say that it had the last message.
  const last = [...stored.values()].at(-1);
  const arrived = told[firstNew];
  const isUnconfirmed = last?.status === "interrupted" && standIn && last.id.startsWith(standIn);
  if (isUnconfirmed && arrived && promptOf(last) === promptOf(arrived))
    events.unshift({ type: "turn-remove", turnId: last.id });
  if (events.length > 0) store.dispatch(sessionId, events);
}

const promptOf = ({ items }: Turn) => items.find((item) => item.type === "user")?.text;
const isEndCard = (item: Item) => item.type === "notice" && item.reason !== undefined;

function replay({ status, startedAt, endedAt, usage, items: all }: Turn, items: readonly Item[]) {
  const events: ActivityEvent[] = [{ type: "turn-start", at: startedAt }];
  if (usage) events.push({ type: "usage", ...usage, total: true });
  for (const item of items) if (!isEndCard(item)) events.push({ type: "upsert", item });
  if (isLive(status)) return events;

  const card = all.find(isEndCard);
  const message = card?.type === "notice" ? card.text : undefined;
  return [...events, { type: "turn-end", reason: status, message, at: endedAt } as const];
}

function update(own: Turn, told: Turn): ActivityEvent[] {
  const known = new Map(own.items.map((item) => [item.id, item]));
  const wasCutOff = isLive(own.status) || own.status === "interrupted" || isLive(told.status);

  const news = told.items.flatMap((item) => {
    const old = known.get(item.id);
    if (!old) return wasCutOff ? item : [];
    if (isProse(old)) return wasCutOff && !old.ended ? { ...item, startedAt: old.startedAt } : [];
    if (old.type !== "tool" || item.type !== "tool") return [];

    // A command goes on after a stop, so a result is news in any turn.
    const isUnknown = !hasResult(old.status) && old.status !== "denied";
    const saysMore = hasResult(item.status) || (wasCutOff && item.status !== "interrupted");
    return isUnknown && saysMore ? { ...item, startedAt: old.startedAt } : [];
  });
  if (!wasCutOff) return news.map((item) => ({ type: "upsert", item }));

  // The server will ask again, and will send the whole of a text that was cut.
  const toldIds = new Set(told.items.map(({ id }) => id));
  const isStale = (item: Item) =>
    item.type === "approval"
      ? item.status === "expired" || isInProgress(item)
      : isProse(item) && !item.ended && !toldIds.has(item.id);
  const stale = isLive(told.status) ? own.items.filter(isStale) : [];
  return [...stale.map(({ id }) => ({ type: "remove", id }) as const), ...replay(told, news)];
}
