import type { NoticeWords } from "../item-kinds/notice-words.ts";
import type { ChangeWords } from "../changes/change-words.ts";
import { counted } from "../display/formats.ts";
import type { ApprovalStatus } from "../timeline/approval.ts";
import type { ToolStatus } from "../timeline/tool.ts";
import type { EndReason } from "../timeline/turn.ts";

/** The words that only a turn's Markdown has: its headings, and how each request stands. */
export type ExportWords = Record<
  | "user"
  | "assistant"
  | "reasoning"
  | "tool"
  | "permission"
  | "question"
  | "plan"
  | "source"
  | "file"
  | "data"
  | ApprovalStatus,
  string
> & {
  /** In place of the name of a tool or a file. */
  unnamed: string;
  /** Under data that was cut, with the number of characters left out. */
  omitted: (count: number) => string;
};

/** The part of a language's labels that a turn's Markdown is worded from. */
export type ExportLabels = {
  readonly export: ExportWords;
  readonly changes?: ChangeWords;
  readonly duration: (ms: number) => string;
  readonly toolStatus: Readonly<Record<ToolStatus | "returned", string>>;
  readonly mayHaveRun: { readonly title: string };
  readonly notice: NoticeWords;
  readonly endReason: Readonly<Record<EndReason | "in-progress", string>>;
};

export const exportWords: ExportWords = {
  user: "User",
  assistant: "Assistant",
  reasoning: "Reasoning",
  tool: "Tool",
  permission: "Permission",
  question: "Question",
  plan: "Plan",
  source: "Source",
  file: "File",
  data: "Data",
  pending: "pending",
  allowed: "allowed",
  denied: "denied",
  cancelled: "cancelled",
  expired: "expired",
  unnamed: "unnamed",
  omitted: (count) =>
    counted("# more character is left out.", "# more characters are left out.")(count),
};
