import type { NoticeKind, NoticeLevel } from "../timeline/item.ts";

/** The title of each level and kind of notice. */
export type NoticeWords = Record<NoticeLevel | NoticeKind, string> & {
  /** When a limit is lifted. A server writes it too, so it must not depend on the time zone. */
  resets: (epochMs: number) => string;
};

export const noticeWords: NoticeWords = {
  info: "Info",
  success: "Success",
  warning: "Warning",
  error: "Error",
  cancelled: "Cancelled",
  compaction: "Earlier context was summarised",
  compacting: "Summarising earlier context",
  "compaction-failed": "Earlier context could not be summarised",
  retry: "Retrying a failed request",
  "limit-near": "The usage limit is near",
  "limit-reached": "The usage limit is reached",
  rollback: "Earlier turns were taken back",
  "agent-message": "Message between agents",
  subagent: "Subagent",
  "not-saved": "Part of this conversation is missing: it could not be saved or read back",
  unreadable: "The response was empty, or not in the format expected",
  resets: (epochMs) => `Resets on ${new Date(epochMs).toUTCString()}`,
};
