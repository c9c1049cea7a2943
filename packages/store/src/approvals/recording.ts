import type { ActivityEvent, Turn } from "@stepfold/core";
import { decisionEvents } from "@stepfold/core/internal";
import type { Context } from "../state/state.ts";
import { entriesOf, withEntry, type TurnAddress } from "../state/table.ts";

/**
 * Answers are laid over a turn whoever owns it. In a turn of the store's own, the reducer must know
 * them too, since they change what later events mean: after a Cancel, a message begins a new turn.
 */
export function createRecording(
  { state }: Context,
  ownTurns: (sessionId: string) => readonly Turn[] | undefined,
  dispatch: (sessionId: string, events: readonly ActivityEvent[]) => void,
) {
  const ownTurn = ({ sessionId, turnId }: TurnAddress) =>
    ownTurns(sessionId)?.findLast(({ id }) => id === turnId);

  return {
    amend: (at: TurnAddress, events: readonly ActivityEvent[]): void => {
      if (ownTurn(at)) dispatch(at.sessionId, events);
    },

    /** The host has taken this answer. */
    record: (at: TurnAddress, itemId: string): void => {
      const turn = ownTurn(at);
      const decision = entriesOf(state.getState().decisions, at)?.get(itemId);
      if (!turn || !decision) return;

      const events = decisionEvents(turn, new Map([[itemId, decision]]));
      if (decision.choice.decision === "cancel")
        events.push({ type: "turn-end", turnId: turn.id, reason: "cancelled" });

      const recorded = { ...decision, isRecorded: true };
      dispatch(at.sessionId, events);
      state.setState(({ decisions }) => ({
        decisions: withEntry(decisions, at, itemId, recorded),
      }));
    },

    /**
     * What must come before these events. An answer that nobody confirmed is left out of its turn, so
     * that a run which turns out to be alive can go on. A new message shows that the user has moved on.
     */
    before(sessionId: string, events: readonly ActivityEvent[]): ActivityEvent[] {
      const sheet = state.getState().decisions.get(sessionId);
      const movesOn = (event: ActivityEvent) =>
        event?.type === "user" || event?.type === "turn-start";
      const last = sheet && events.some(movesOn) ? ownTurns(sessionId)?.at(-1) : undefined;
      const decisions = last && sheet?.get(last.id);
      return last && decisions ? decisionEvents(last, decisions) : [];
    },
  };
}
