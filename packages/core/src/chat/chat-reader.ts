import type { Item } from "../timeline/item.ts";
import { isInProgress, isRunning } from "../timeline/progress.ts";
import { shareTurn } from "../timeline/share.ts";
import {
  USAGE_FIGURES,
  type Diagnostic,
  type Turn,
  type TurnStatus,
  type Usage,
} from "../timeline/turn.ts";
import { asFields, lookUp, sameMembers, type Fields } from "../timeline/values.ts";
import { itemOf } from "./message-item.ts";
import { keyMessages, typeOf, type Keyed } from "./message-keys.ts";
import type { ChatModel, ChatStatus } from "./model.ts";

type Group = { readonly id: string; readonly items: Item[]; usage?: Usage };
type Converted = { readonly sign: string; readonly item: Item };

const LAST_TURN: Record<ChatStatus, TurnStatus | undefined> = {
  idle: undefined,
  thinking: "running",
  "running-tool": "running",
  waiting: "waiting",
  error: "error",
};

function withUsage(before: Usage | undefined, message: Fields): Usage {
  const { currency } = message;
  const usage = { ...before, ...(typeof currency === "string" && { currency }) };
  for (const key of USAGE_FIGURES) {
    const amount = message[key];
    if (typeof amount === "number" && amount >= 0) usage[key] = (usage[key] ?? 0) + amount;
  }
  return usage;
}

function statusOf(items: readonly Item[], runtime: ChatStatus, isLast: boolean): TurnStatus {
  const status = lookUp(LAST_TURN, runtime);
  if (status && isLast) return status;

  // The user may write again while the agent works, and what it has in hand is then still open.
  if (status && status !== "error" && items.some(isInProgress))
    return items.some(isRunning) ? "running" : "waiting";

  const last = items.at(-1);
  const ending = last?.type === "notice" && last.level;
  return ending === "error" || ending === "cancelled" ? ending : "unknown";
}

/**
 * Makes a function that reads each frame of one chat as ordinary turns. A turn starts at each user's
 * message. Whatever equals the last frame keeps its identity, even in a freshly parsed model.
 */
export function createChatReader(
  options: { readonly onDiagnostic?: (diagnostic: Diagnostic) => void } = {},
): (model: Pick<ChatModel, "messages" | "status">) => readonly Turn[] {
  let keyed: readonly Keyed[] = [];
  let converted = new Map<string, Converted>();
  let turns: readonly Turn[] = [];

  const report = (message: string) => options.onDiagnostic?.({ code: "bad-message", message });

  return ({ messages, status = "idle" }) => {
    if (!Array.isArray(messages)) {
      report(`Skipped a frame whose "messages" is not a list.`);
      return turns;
    }

    keyed = keyMessages(messages, keyed, report);
    const newest = keyed.findLast(({ message }) => typeOf(message) !== "usage");
    const known = converted;
    converted = new Map();
    const groups: Group[] = [];

    for (const { key: id, message, fingerprint } of keyed) {
      let group = groups.at(-1);
      if (!group || typeOf(message) === "user") groups.push((group = { id, items: [] }));

      if (typeOf(message) === "usage") {
        group.usage = withUsage(group.usage, asFields(message));
        continue;
      }

      const streaming = id === newest?.key && status === "thinking";
      const sign = `${fingerprint} ${streaming}`;
      const old = known.get(id);
      const item =
        old?.sign === sign
          ? old.item
          : itemOf(message, { id, streaming }, (fault) => report(`In message "${id}", ${fault}.`));

      converted.set(id, { sign, item });
      group.items.push(item);
    }

    const before = new Map(turns.map((turn) => [turn.id, turn]));
    const next = groups.map((group) => {
      const turn = { ...group, status: statusOf(group.items, status, group === groups.at(-1)) };
      return shareTurn(before.get(group.id), turn);
    });

    if (!sameMembers(next, turns)) turns = next;
    return turns;
  };
}
