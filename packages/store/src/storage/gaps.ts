import type { NoticeItem, Turn } from "@stepfold/core";

/** Stands among a session's addresses where a writer could not save the turn at a position. */
export const gapMark = (writer: string, position: number) => `${writer}!${position}`;
export const isGapMark = (entry: string) => !entry.includes(":");
export const positionOfGap = (mark: string) => Number(mark.slice(mark.indexOf("!") + 1)) || 0;

/** The id of the notice in a turn that was saved while it ran, and could not be saved again. */
export const MISSING_END = "not-saved~end";

export function gapNotice(id: string): NoticeItem {
  return { type: "notice", id, level: "warning", kind: "not-saved", text: "" };
}

export const isGapNotice = (item: Turn["items"][number]) =>
  item.type === "notice" && item.kind === "not-saved";

/** Is shown in place of one or more turns that are missing. */
export function gapTurn(entry: string): Turn {
  return { id: `not-saved~${entry}`, status: "unknown", items: [gapNotice("not-saved")] };
}
