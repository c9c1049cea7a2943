import type { Diagnostic } from "@stepfold/core";
import { asFields, quotedType } from "./fields.ts";

const NAMED_KINDS = 5;

const CONTENT_FIELDS = ["content", "text", "message", "parts", "source", "tool_call"];

/** Tells a record or a part that says something from one that only keeps its source's books. */
export function hasContent(record: unknown): boolean {
  const fields = asFields(record);
  return CONTENT_FIELDS.some((field) => fields[field]);
}

/** Counts what was not understood, so that a thousand such records give one diagnostic. */
export class UnreadRecords {
  private count = 0;
  private readonly kinds = new Set<string>();

  add(kind: unknown): void {
    this.count++;
    if (kind && typeof kind === "string" && this.kinds.size < NAMED_KINDS)
      this.kinds.add(quotedType(kind));
  }

  take(): Diagnostic | undefined {
    const { count } = this;
    if (count === 0) return undefined;

    const kinds = this.kinds.size > 0 ? `, such as ${[...this.kinds].join(", ")}` : "";
    const subject = count === 1 ? "1 record holds" : `${count} records hold`;
    this.count = 0;
    this.kinds.clear();
    return {
      code: "unread-records",
      message: `${subject} content that was not understood and is not shown${kinds}.`,
      count,
    };
  }
}
