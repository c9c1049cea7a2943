import { callOf } from "../approvals/links.ts";
import { TurnDraft } from "../reducer/turn-draft.ts";
import { closeTurn } from "../reducer/turn-events.ts";
import type { ApprovalItem, Item } from "../timeline/item.ts";
import { hasResult, isInProgress, isLive } from "../timeline/progress.ts";
import type { Diagnostic, Turn } from "../timeline/turn.ts";
import { isRecord, sameMembers, weakly } from "../timeline/values.ts";
import { checkItem } from "./check-item.ts";
import { END_REASONS, usage } from "./fields.ts";
import { amount, id, number, oneOf, readShape, recordOf, shape, text } from "./shape.ts";

type Checked = { readonly turn: Turn | undefined; readonly diagnostics: readonly Diagnostic[] };

const TURN = shape(
  {
    id,
    status: oneOf(["running", "waiting", ...END_REASONS], "interrupted"),
    items: (value) => (Array.isArray(value) ? value : undefined),
    startedAt: number,
    endedAt: number,
    model: text,
    iterations: amount,
    maxIterations: amount,
    usage: recordOf(usage),
  },
  "id",
  "status",
  "items",
);

/** Most items of a changed turn are those of its last version. */
const soundItems = new WeakSet<object>();

const check = weakly((value: Readonly<Record<string, unknown>>): Checked => {
  const diagnostics: Diagnostic[] = [];
  let repaired = false;

  const read = readShape(value, TURN, (fault) => {
    repaired = true;
    if (fault) diagnostics.push({ code: "bad-turn", message: `In a turn, ${fault}.` });
  });
  const given = read && !repaired ? value : read;
  if (!hasTurnShape(given)) return { turn: undefined, diagnostics };

  const items = checkItems(given, diagnostics);
  const turn = sameMembers(items, given.items) ? given : { ...given, items };
  return { turn: settled(turn), diagnostics };
});

/**
 * Checks a turn that came from outside. An item that cannot be read becomes a custom item that
 * holds it, and nothing stays in progress in a turn that has ended. A sound turn is returned as it
 * is, and one that is beyond repair as undefined.
 */
export function checkTurn(value: unknown): Checked {
  if (isRecord(value)) return check(value);
  const message = "Skipped a turn that is not an object.";
  return { turn: undefined, diagnostics: [{ code: "bad-turn", message }] };
}

/** Names what `TURN` has just established. The items are checked next. */
function hasTurnShape(read: object | undefined): read is Turn {
  return read !== undefined;
}

function checkItems(turn: Turn, diagnostics: Diagnostic[]): Item[] {
  const taken = new Set<string>();

  return Array.from(turn.items, (value, position): Item => {
    const report = (fault: string) => {
      const message = `In item ${position + 1} of turn "${turn.id}", ${fault}.`;
      diagnostics.push({ code: "bad-item", message });
    };

    const item = soundItems.has(value) ? value : checkItem(value, report);
    if (item && item === value) soundItems.add(item);

    let result = item ?? fallback(value, position);
    if (taken.has(result.id)) report(`its id "${result.id}" is already taken`);
    while (taken.has(result.id)) result = { ...result, id: `${result.id}~${position}` };
    taken.add(result.id);
    return result;
  });
}

function fallback(data: unknown, position: number): Item {
  const type = isRecord(data) ? data["type"] : undefined;
  const name = typeof type === "string" ? type : "";
  return { type: "custom", id: `unreadable~${position}`, name, data };
}

/** Applies the reducer's rules for results and endings to a turn that did not come through it. */
function settled(turn: Turn): Turn {
  const overtaken = turn.items.filter(
    (item): item is ApprovalItem =>
      item.type === "approval" &&
      item.status === "pending" &&
      hasResult(callOf(item, turn)?.status ?? "pending"),
  );
  const isSound =
    isLive(turn.status) || (turn.status === "completed" && !turn.items.some(isInProgress));
  if (isSound && overtaken.length === 0) return turn;

  const draft = new TurnDraft(turn);
  for (const approval of overtaken) draft.change(approval, { status: "allowed" });
  if (!isLive(turn.status)) closeTurn(draft, turn.status);
  return draft.finish();
}
