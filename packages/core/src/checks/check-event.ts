import type { ActivityEvent } from "../timeline/event.ts";
import type { Diagnostic } from "../timeline/turn.ts";
import { isRecord, lookUp } from "../timeline/values.ts";
import { checkItem } from "./check-item.ts";
import * as groups from "./fields.ts";
import {
  amount,
  anything,
  describeValue,
  flag,
  id,
  number,
  oneOf,
  readShape,
  shape,
  text,
  type FieldChecks,
  type Shape,
} from "./shape.ts";

function event(fields: FieldChecks, ...required: string[]): Shape {
  return shape({ type: text, at: number, turnId: id, ...fields }, ...required);
}

const nested = { id, parentId: id };
const openStatus = oneOf(["pending", "running"]);

const EVENTS: Record<ActivityEvent["type"], Shape> = {
  "turn-start": event({ model: text, maxIterations: amount }),
  // An ending that cannot be read still has to stop the spinners.
  "turn-end": event(
    { reason: oneOf(groups.END_REASONS, "interrupted"), message: groups.errorText },
    "reason",
  ),
  "turn-reopen": event({}),
  "turn-remove": event({}, "turnId"),
  iteration: event({ count: amount, maxIterations: amount, model: text }),
  usage: event({ ...groups.usage, total: flag, model: text }),
  user: event({ ...nested, ...groups.user }, "id", "text"),
  "reasoning-delta": event({ ...nested, delta: text }, "delta"),
  "reasoning-end": event({ ...nested, durationMs: amount }),
  "reasoning-redacted": event(nested),
  "text-delta": event({ ...nested, delta: text }, "delta"),
  "text-end": event(nested),
  notice: event({ ...nested, ...groups.notice }, "level", "text"),
  "tool-start": event({ ...groups.toolFacts, parentId: id, status: openStatus }, "name"),
  "tool-update": event({ ...groups.toolFacts, status: openStatus }, "callId"),
  "tool-input-delta": event({ callId: id, delta: text }, "callId", "delta"),
  "tool-output-delta": event({ callId: id, delta: text }, "callId", "delta"),
  "tool-end": event({ ...groups.toolFacts, ...groups.toolEnding, parentId: id }),
  "approval-request": event({ ...groups.approvalRequest, parentId: id }, "requestId"),
  "approval-end": event(
    {
      ...groups.approvalOutcome,
      requestId: id,
      id,
      input: anything,
      grantsNothing: flag,
      status: oneOf(["allowed", "denied", "cancelled", "expired"]),
    },
    "requestId",
    "status",
  ),
  upsert: event({ item: (value) => checkItem(value, () => {}) }, "item"),
  remove: event({ id }, "id"),
};

/** A copy of the event with its known, usable fields alone; undefined if it cannot be used. */
export function checkEvent(
  value: unknown,
  onDiagnostic?: (diagnostic: Diagnostic) => void,
): ActivityEvent | undefined {
  const type = isRecord(value) ? value["type"] : undefined;
  const expected = typeof type === "string" ? lookUp<Shape>(EVENTS, type) : undefined;
  if (!isRecord(value) || !expected) {
    const message = `Skipped an event: its type is ${describeValue(type)}.`;
    onDiagnostic?.({ code: "unknown-event", message });
    return undefined;
  }

  let faults = "";
  const read = readShape(value, expected, (fault) => {
    if (fault) faults += faults ? ` and ${fault}` : fault;
  });
  if (faults) {
    const message = `${read ? "Repaired" : "Skipped"} a ${describeValue(type)} event: ${faults}.`;
    onDiagnostic?.({ code: "bad-event", message });
  }
  return hasEventShape(read) ? read : undefined;
}

/** Names what the table above has just established. */
function hasEventShape(read: object | undefined): read is ActivityEvent {
  return read !== undefined;
}
