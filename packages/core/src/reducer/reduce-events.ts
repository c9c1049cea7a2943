import { checkEvent } from "../checks/check-event.ts";
import type { ActivityEvent, EventOf } from "../timeline/event.ts";
import { hasResult, isLive } from "../timeline/progress.ts";
import type { Diagnostic, Turn } from "../timeline/turn.ts";
import { patched } from "../timeline/values.ts";
import { applyEvent } from "./reduce-turn.ts";
import { TimelineDraft } from "./timeline-draft.ts";
import type { TurnDraft } from "./turn-draft.ts";
import { supersede } from "./turn-events.ts";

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
    if (event?.type === "turn-remove") timeline.remove(event.turnId);
    if (!event || event.type === "turn-remove") continue;

    const missing = applyEvent(addressee(timeline, event), event);
    if (missing) {
      const message = `Skipped a "${event.type}" event: there is no ${missing}.`;
      onDiagnostic?.({ code: "unknown-id", message });
    }
  }
  return timeline.finish();
}

/** The turn that an event is about, which it may begin. */
function addressee(timeline: TimelineDraft, event: ActivityEvent): TurnDraft {
  const turn = turnFor(timeline, event);
  if (event.turnId !== undefined) return turn;

  switch (event.type) {
    case "turn-start":
      return isLive(turn.head.status) ? turn : startUnnamedTurn(timeline, event.at);
    case "user":
      return beginsNext(turn, event) ? startUnnamedTurn(timeline, event.at) : turn;
    case "tool-end":
    case "tool-update":
    case "tool-input-delta":
    case "tool-output-delta":
      return turnOfCall(timeline, turn, event.callId);
    case "approval-end":
      return turn.request("request", event.requestId)
        ? turn
        : (timeline.ownerOf("request", event.requestId) ?? turn);
    default:
      return turn;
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
function beginsNext(turn: TurnDraft, { id, parentId }: EventOf<"user">): boolean {
  return parentId === undefined && !isLive(turn.head.status) && turn.byId(id)?.type !== "user";
}

function turnOfCall(timeline: TimelineDraft, turn: TurnDraft, callId?: string): TurnDraft {
  if (callId === undefined || turn.call(callId)) return turn;

  // Some sources count their ids from zero in each run, so an earlier result is never overwritten.
  const owner = timeline.ownerOf("call", callId);
  const earlier = owner?.call(callId);
  const mayChange = earlier && (earlier.isBackground || !hasResult(earlier.status));
  return owner && mayChange ? owner : turn;
}
