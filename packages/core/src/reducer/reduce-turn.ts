import { checkEvent } from "../checks/check-event.ts";
import type { ActivityEvent, EventOf } from "../timeline/event.ts";
import type { ToolItem } from "../timeline/item.ts";
import { endsWithTurn, isLive, isRunning } from "../timeline/progress.ts";
import type { Turn } from "../timeline/turn.ts";
import { withFailure } from "../tools/hidden-failure.ts";
import { endApproval, requestApproval } from "./approval-events.ts";
import { addDelta, addMessage, addRedacted, endProse } from "./message-events.ts";
import { endCall, extendCall, startCall, updateCall } from "./tool-events.ts";
import { TurnDraft } from "./turn-draft.ts";
import { addUsage, countIteration, endTurn, reopen, stop, wake } from "./turn-events.ts";

/**
 * Applies events that are all about one turn, whatever turn they name. A page whose host owns the
 * turns needs no more than this, and so carries no code that finds an event's turn in a list.
 */
export function reduceTurn(turn: Turn, events: Iterable<ActivityEvent>): Turn {
  const draft = new TurnDraft(turn);

  for (const given of events) {
    const event = checkEvent(given);
    if (event) applyEvent(draft, event);
  }
  return draft.finish();
}

/** Applies a checked event to its turn. Returns what it referred to, if that does not exist. */
export function applyEvent(turn: TurnDraft, event: ActivityEvent): string | void {
  switch (event.type) {
    case "turn-start": {
      reopen(turn, "running");
      const { model = turn.head.model, maxIterations = turn.head.maxIterations } = event;
      return turn.update({ model, maxIterations });
    }
    case "turn-end":
      return endTurn(turn, event);
    case "turn-reopen":
      return reopen(turn, "running");
    case "turn-remove":
      // Only the list that holds a turn can remove it.
      return undefined;
    case "iteration":
      return countIteration(turn, event);
    case "usage":
      return addUsage(turn, event);
    case "user":
    case "notice":
      return addMessage(turn, event);
    case "reasoning-delta":
    case "text-delta":
      return addDelta(turn, event);
    case "reasoning-end":
    case "text-end":
      return endProse(turn, event);
    case "reasoning-redacted":
      return addRedacted(turn, event);
    case "tool-start":
      return startCall(turn, event);
    case "tool-end":
      return endCall(turn, findCall(turn, event), event);
    case "tool-update":
    case "tool-input-delta":
    case "tool-output-delta": {
      const call = turn.call(event.callId);
      if (!call) return `call "${event.callId}"`;
      return event.type === "tool-update"
        ? updateCall(turn, call, event)
        : extendCall(turn, call, event);
    }
    case "approval-request":
      return requestApproval(turn, event);
    case "approval-end": {
      const item =
        event.id === undefined ? turn.request("request", event.requestId) : turn.byId(event.id);
      return item?.type === "approval"
        ? endApproval(turn, item, event)
        : `request "${event.requestId}"`;
    }
    case "upsert":
      return upsert(turn, event);
    case "remove":
      return turn.remove(event.id);
  }
}

/** A result without an id is that of the oldest call in progress, of its tool if it names one. */
function findCall(turn: TurnDraft, { callId, name }: EventOf<"tool-end">): ToolItem | undefined {
  if (callId !== undefined) return turn.call(callId);

  const oldest =
    name === undefined
      ? turn.allInProgress().find((item) => item.type === "tool")
      : turn.oldestInProgress("tool", name);
  return oldest?.type === "tool" ? oldest : undefined;
}

function upsert(turn: TurnDraft, { item }: EventOf<"upsert">): void {
  turn.put(item.type === "tool" ? withFailure(item) : item);
  if (!endsWithTurn(item)) return;

  const { status } = turn.head;
  if (!isLive(status)) stop(turn, item, status);
  else if (isRunning(item)) wake(turn);
}
