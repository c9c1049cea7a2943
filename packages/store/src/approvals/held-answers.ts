import type { ToolItem } from "@stepfold/core";
import { holdsBack, type Decision } from "@stepfold/core/internal";
import { entriesOf, withEntries, type Entries, type TurnAddress } from "../state/table.ts";
import type { ViewStore } from "../view/view-store.ts";
import { arrived, departed, returned } from "./transitions.ts";

// Where one step has both an approval and a tool that the page runs, one request carries the answer
// and the result. Whichever is given last sets both on their way.

export function decisionsOf({ state }: ViewStore, at: TurnAddress) {
  return {
    get: (): Entries<Decision> => entriesOf(state.getState().decisions, at) ?? new Map(),
    set: (entries: Entries<Decision>) =>
      state.setState(({ decisions }) => ({ decisions: withEntries(decisions, at, entries) })),
  };
}

/** Whether a call of this batch has been given no result, not even one that is still on its way. */
export function lacksResult(store: ViewStore, at: TurnAddress, batchId: string | undefined) {
  const results = entriesOf(store.state.getState().results, at);
  const isGiven = (id: string) => (results?.get(id)?.state ?? "refused") !== "refused";
  return !!store.find(at)?.items.some((item) => holdsBack(item, batchId) && !isGiven(item.id));
}

/** The result of this call is about to be sent. Call what it returns once that is taken or refused. */
export function carryAnswers(store: ViewStore, at: TurnAddress, { batchId }: ToolItem) {
  const decisions = decisionsOf(store, at);

  function move(transition: typeof departed): void {
    if (batchId === undefined || decisions.get().size === 0) return;
    const requests = store.find(at)?.items.filter((item) => item.type === "approval") ?? [];
    const batch = requests.filter((request) => request.batchId === batchId);
    const awaitsResult = lacksResult(store, at, batchId);

    decisions.set(transition(decisions.get(), { batch, awaitsResult }, Date.now()));
    store.saved?.writeNow();
  }

  move(departed);
  return (isRefused: boolean) => move(isRefused ? returned : arrived);
}
