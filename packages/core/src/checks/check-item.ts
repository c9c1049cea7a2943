import type { Item } from "../timeline/item.ts";
import { isRecord, lookUp } from "../timeline/values.ts";
import * as groups from "./fields.ts";
import {
  amount,
  anything,
  describeValue,
  flag,
  id,
  listOf,
  number,
  oneOf,
  readShape,
  recordOf,
  shape,
  text,
  type FieldChecks,
  type Shape,
} from "./shape.ts";

function item(fields: FieldChecks, ...required: string[]): Shape {
  const base = { type: text, id, parentId: id, startedAt: number, endedAt: number };
  return shape({ ...base, durationMs: amount, ...fields }, "id", ...required);
}

const prose = { text, streaming: flag, ended: flag, streamId: id };

const planEntry = recordOf(
  { text, status: oneOf(["pending", "in-progress", "completed", "cancelled"]) },
  "text",
  "status",
);

const ITEMS: Record<Item["type"], Shape> = {
  user: item(groups.user, "text"),
  reasoning: item({ ...prose, redacted: flag, collapsed: flag }, "text"),
  text: item(prose, "text"),
  tool: item(
    {
      ...groups.toolFacts,
      ...groups.toolEnding,
      inputText: text,
      truncated: flag,
      awaitsStart: flag,
      isUnrun: flag,
      unclaimed: oneOf(["left", "unsure"]),
    },
    "callId",
    "name",
    "status",
  ),
  approval: item(
    {
      ...groups.approvalRequest,
      ...groups.approvalOutcome,
      isAhead: flag,
      isInferred: flag,
      truncated: flag,
      status: oneOf(["pending", "allowed", "denied", "cancelled", "expired"]),
    },
    "requestId",
    "status",
  ),
  notice: item({ ...groups.notice, reason: oneOf(groups.END_REASONS) }, "level", "text"),
  plan: item({ entries: listOf(planEntry), markdown: text }, "entries"),
  source: item({ url: text, title: text, quote: text }),
  file: item(groups.attachment),
  custom: item({ name: text, data: anything }, "name"),
};

/** The item itself where it is sound, a repaired copy where it can be, and otherwise undefined. */
export function checkItem(value: unknown, report: (fault: string) => void): Item | undefined {
  const type = isRecord(value) ? value["type"] : undefined;
  const expected = typeof type === "string" ? lookUp<Shape>(ITEMS, type) : undefined;
  if (!isRecord(value) || !expected) {
    report(`its type is ${describeValue(type)}`);
    return undefined;
  }

  let repaired = false;
  const read = readShape(value, expected, (fault) => {
    repaired = true;
    if (fault) report(fault);
  });
  const result = read && !repaired ? value : read;
  return hasItemShape(result) ? result : undefined;
}

/** A copy without any field that the timeline does not define, such as a provider's payload. */
export function knownFields(item: Item): Record<string, unknown> {
  return readShape(item, ITEMS[item.type], () => {}) ?? {};
}

/** Names what the table above has just established. */
function hasItemShape(read: object | undefined): read is Item {
  return read !== undefined;
}
