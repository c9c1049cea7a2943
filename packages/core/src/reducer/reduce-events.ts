import { checkEvent } from "../checks/check-event.ts";
import type { ActivityEvent, EventOf } from "../timeline/event.ts";
import { hasResult, endsWithTurn, isLive, isRunning } from "../timeline/progress.ts";
import type { Diagnostic, Turn } from "../timeline/turn.ts";
import { patched } from "../timeline/values.ts";
import { withFailure } from "../tools/hidden-failure.ts";
import { endApproval, requestApproval } from "./approval-events.ts";
import { addDelta, addMessage, addRedacted, endProse } from "./message-events.ts";
import { TimelineDraft } from "./timeline-draft.ts";
import { endCall, extendCall, startCall, updateCall } from "./tool-events.ts";
import type { TurnDraft } from "./turn-draft.ts";
import { addUsage, countIteration, endTurn, reopen, stop, supersede, wake } from "./turn-events.ts";

/**
 * Applies events to a list of turns, and returns the new list. What did not change keeps its
 * identity, and a batch takes linear time. An event that cannot be used is skipped and reported.
 */
export function reduceEvents(
  turns: readonly Turn[],
  events: Iterable<ActivityEvent>,
  { onDiagnostic }: { readonly onDiagnostic?: (diagnostic: Diagnostic) => void } = {},
): readonly Turn[] {
  const timeline = new TimelineDraft(turns);

  for (const given of events) {
    const event = checkEvent(given, onDiagnostic);
    const missing = event && apply(timeline, event);
    if (missing) {
      const message = `Skipped a "${event.type}" event: there is no ${missing}.`;
      onDiagnostic?.({ code: "unknown-id", message });
    }
  }
  return timeline.finish();
}

/** Returns what the event referred to, if that does not exist. */
function apply(timeline: TimelineDraft, event: ActivityEvent): string | void {
  switch (event.type) {
    case "turn-start": {
      const named = turnFor(timeline, event);
      const isOver = event.turnId === undefined && !isLive(named.head.status);
      const turn = isOver ? startUnnamedTurn(timeline, event.at) : named;
      reopen(turn, "running");
      const { model = turn.head.model, maxIterations = turn.head.maxIterations } = event;
      return turn.update({ model, maxIterations });
    }
    case "turn-end":
      return endTurn(turnFor(timeline, event), event);
    case "turn-reopen":
      return reopen(turnFor(timeline, event), "running");
    case "turn-remove":
      return timeline.remove(event.turnId);
    case "iteration":
      return countIteration(turnFor(timeline, event), event);
    case "usage":
      return addUsage(turnFor(timeline, event), event);
    case "user":
      return addMessage(turnForUser(timeline, event), event);
    case "notice":
      return addMessage(turnFor(timeline, event), event);
    case "reasoning-delta":
    case "text-delta":
      return addDelta(turnFor(timeline, event), event);
    case "reasoning-end":
    case "text-end":
      return endProse(turnFor(timeline, event), event);
    case "reasoning-redacted":
      return addRedacted(turnFor(timeline, event), event);
    case "tool-start":
      return startCall(turnFor(timeline, event), event);
    case "tool-end": {
      const { turn, call } = findCall(timeline, event);
      return endCall(turn, call, event);
    }
    case "tool-update":
    case "tool-input-delta":
    case "tool-output-delta": {
      const { turn, call } = findCall(timeline, event);
      if (!call) return `call "${event.callId}"`;
      return event.type === "tool-update"
        ? updateCall(turn, call, event)
        : extendCall(turn, call, event);
    }
    case "approval-request":
      return requestApproval(turnFor(timeline, event), event);
    case "approval-end": {
      const named = turnFor(timeline, event);
      const isHere = event.turnId !== undefined || named.request("request", event.requestId);
      const turn = isHere ? named : (timeline.ownerOf("request", event.requestId) ?? named);
      const item =
        event.id === undefined ? turn.request("request", event.requestId) : turn.byId(event.id);
      return item?.type === "approval"
        ? endApproval(turn, item, event)
        : `request "${event.requestId}"`;
    }
    case "upsert":
      return upsert(turnFor(timeline, event), event);
    case "remove":
      return turnFor(timeline, event).remove(event.id);
  }
}

function startTurn(timeline: TimelineDraft, id: string, at: number | undefined): TurnDraft {
  const previous = timeline.latest();
  if (previous) supersede(previous);
  return timeline.append(patched<Turn>({ id, status: "running", items: [] }, { startedAt: at }));
}

function startUnnamedTurn(timeline: TimelineDraft, at: number | undefined): TurnDraft {
  let count = timeline.size + 1;
  while (timeline.byId(`turn-${count}`)) count++;
  return startTurn(timeline, `turn-${count}`, at);
}

function turnFor(timeline: TimelineDraft, event: ActivityEvent & { parentId?: string }): TurnDraft {
  const { type, turnId, parentId, at } = event;
  if (turnId !== undefined) return timeline.byId(turnId) ?? startTurn(timeline, turnId, at);

  const latest = timeline.latest() ?? startUnnamedTurn(timeline, at);
  if (parentId === undefined || type === "approval-request" || latest.call(parentId)) return latest;

  // A background subagent's work stays in its call. Only its questions come to where the user is.
  const owner = timeline.ownerOf("call", parentId);
  return owner?.call(parentId)?.isBackground ? owner : latest;
}

/** A new message after an ending begins the next turn, even if the source does not say so. */
function turnForUser(timeline: TimelineDraft, event: EventOf<"user">): TurnDraft {
  const turn = turnFor(timeline, event);
  const isNext =
    event.turnId === undefined &&
    event.parentId === undefined &&
    !isLive(turn.head.status) &&
    turn.byId(event.id)?.type !== "user";
  return isNext ? startUnnamedTurn(timeline, event.at) : turn;
}

function findCall(
  timeline: TimelineDraft,
  event: ActivityEvent & { callId?: string; name?: string },
) {
  const turn = turnFor(timeline, event);

  if (event.callId === undefined) {
    const oldest =
      event.name === undefined
        ? turn.allInProgress().find((item) => item.type === "tool")
        : turn.oldestInProgress("tool", event.name);
    return { turn, call: oldest?.type === "tool" ? oldest : undefined };
  }

  const call = turn.call(event.callId);
  if (call || event.turnId !== undefined) return { turn, call };

  // Some sources count their ids from zero in each run, so an earlier result is never overwritten.
  const owner = timeline.ownerOf("call", event.callId);
  const earlier = owner?.call(event.callId);
  const mayChange = earlier && (earlier.isBackground || !hasResult(earlier.status));
  return owner && mayChange ? { turn: owner, call: earlier } : { turn };
}

function upsert(turn: TurnDraft, { item }: EventOf<"upsert">): void {
  turn.put(item.type === "tool" ? withFailure(item) : item);
  if (!endsWithTurn(item)) return;

  const { status } = turn.head;
  if (!isLive(status)) stop(turn, item, status);
  else if (isRunning(item)) wake(turn);
}
