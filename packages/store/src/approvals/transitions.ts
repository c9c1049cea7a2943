import type { ApprovalItem } from "@stepfold/core";
import { mayHaveArrived, type Decision } from "@stepfold/core/internal";
import { messageOf } from "../state/state.ts";
import type { Entries } from "../state/table.ts";

// How an answer moves between its states. The answers of one batch travel, and so move, together.
//
//   sending ─┬─ held ── sent
//            ├─ unconfirmed
//            └─ refused ── sending

/** The requests that are sent together. */
type Batch = {
  readonly batch: readonly Pick<ApprovalItem, "id" | "status" | "expiresAt">[];
  /** A call of the batch has yet to be given its result by the page. */
  readonly awaitsResult?: boolean;
};

/** The request that is answered, and all those of its batch. */
export type Asked = Batch & { readonly itemId: string };

const isUnderWay = (decision: Decision | undefined): decision is Decision =>
  decision?.state === "sending" || decision?.state === "held";

function underWay(entries: Entries<Decision>, { batch }: Batch): [string, Decision][] {
  return batch.flatMap(({ id }): [string, Decision][] => {
    const decision = entries.get(id);
    return isUnderWay(decision) ? [[id, decision]] : [];
  });
}

function withBatch(entries: Entries<Decision>, asked: Batch, changes: Partial<Decision>) {
  const next = new Map(entries);
  for (const [id, decision] of underWay(entries, asked)) next.set(id, { ...decision, ...changes });
  return next;
}

/** Once nothing of a batch is left to answer, all its answers set out, unless one is a Cancel. */
export function departed(entries: Entries<Decision>, asked: Batch, now: number): Entries<Decision> {
  const isOpen = asked.batch.some(
    ({ id, status, expiresAt = Infinity }) =>
      status === "pending" && expiresAt > now && !isUnderWay(entries.get(id)),
  );
  const verdicts = underWay(entries, asked).map(([, { choice }]) => choice.decision);
  if (isOpen || asked.awaitsResult || verdicts.includes("cancel")) return entries;

  return withBatch(entries, asked, { leftAt: now, carriesAllow: verdicts.includes("allow") });
}

/** The user has answered, and the handler is about to be called. */
export function afterPress(
  known: Entries<Decision> | undefined,
  asked: Asked,
  answer: Pick<Decision, "choice" | "subject" | "callItemId">,
): Entries<Decision> {
  const at = Date.now();
  const entries = new Map(known).set(asked.itemId, { ...answer, state: "sending", at });
  return departed(entries, asked, at);
}

/** The handler has resolved. */
export function afterTaken(known: Entries<Decision>, asked: Asked): Entries<Decision> {
  const own = known.get(asked.itemId);
  if (!own) return known;

  if (own.choice.decision === "cancel") {
    // A cancellation goes alone: the answers that were held never leave.
    const entries = new Map(known).set(asked.itemId, { ...own, state: "sent" });
    for (const [id] of underWay(entries, asked)) entries.delete(id);
    return entries;
  }

  const held = new Map(known).set(asked.itemId, { ...own, state: "held" });
  const entries = own.leftAt === undefined ? departed(held, asked, Date.now()) : held;
  return arrived(entries, asked);
}

/** The answers are sent, if they have set out and the handler has taken each. */
export function arrived(entries: Entries<Decision>, asked: Batch): Entries<Decision> {
  const isSent = underWay(entries, asked).every(
    ([, { state, leftAt }]) => state === "held" && leftAt !== undefined,
  );
  return isSent ? withBatch(entries, asked, { state: "sent" }) : entries;
}

/** The request that carried the answers was refused, so they wait as before. */
export function returned(entries: Entries<Decision>, asked: Batch): Entries<Decision> {
  return withBatch(entries, asked, { leftAt: undefined, carriesAllow: undefined });
}

/** The handler has rejected. Any answer can safely be given twice, except one that lets a tool run. */
export function afterFailure(
  known: Entries<Decision>,
  asked: Asked,
  cause: unknown,
): Entries<Decision> {
  const own = known.get(asked.itemId);
  if (!own) return known;
  if (own.carriesAllow && mayHaveArrived(cause))
    return withBatch(known, asked, { state: "unconfirmed" });

  const { choice, subject } = own;
  return new Map(returned(known, asked)).set(asked.itemId, {
    state: "refused",
    choice,
    subject,
    error: messageOf(cause),
    cause,
  });
}
