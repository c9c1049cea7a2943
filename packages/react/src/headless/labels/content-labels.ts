import type { PlanEntry } from "@stepfold/core";
import { counted, formatNumber, noticeWords, type NoticeWords } from "@stepfold/core/internal";

export type NoticeLabels = NoticeWords & { details: string };

export const noticeLabels: NoticeLabels = { ...noticeWords, details: "Details" };

export type PlanLabels = Record<PlanEntry["status"] | "title", string> & {
  progress: (done: number, total: number) => string;
};

export const planLabels: PlanLabels = {
  title: "Plan",
  pending: "To do",
  "in-progress": "In progress",
  completed: "Done",
  cancelled: "Dropped",
  progress: (done, total) => `${formatNumber(done)} of ${formatNumber(total)} done`,
};

export type ContentLabels = {
  sources: (count: number) => string;
  /** In place of a file's name. */
  file: string;
  /** In place of the name of an item that cannot be read. */
  unknown: string;
};

export const contentLabels: ContentLabels = {
  sources: counted("# source"),
  file: "File",
  unknown: "Unknown item",
};
