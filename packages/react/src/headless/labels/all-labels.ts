import {
  answerProblems,
  changeWords,
  exportWords,
  type AnswerProblems,
  type ChangeWords,
  type ExportWords,
} from "@stepfold/core/internal";
import { chatLabels, type ChatLabels } from "./chat-labels.ts";
import { composerLabels, type ComposerLabels } from "./composer-labels.ts";
import {
  contentLabels,
  noticeLabels,
  planLabels,
  type NoticeLabels,
  type ContentLabels,
  type PlanLabels,
} from "./content-labels.ts";
import { olderLabels, type OlderLabels } from "./older-labels.ts";
import { feedbackLabels, type FeedbackLabels } from "./feedback-labels.ts";
import { threadLabels, type ThreadLabels } from "./thread-labels.ts";
import { findLabels, type FindLabels } from "./find-labels.ts";
import { footerLabels, type FooterLabels } from "./footer-labels.ts";
import { summaryLabels, type SummaryLabels } from "./summary-labels.ts";
import { toolViewLabels, type ToolViewLabels } from "./tool-view-labels.ts";
import { versionLabels, type VersionLabels } from "./version-labels.ts";
import { baseLabels } from "./default-labels.ts";
import type { BaseLabels } from "./labels.ts";

// A part that loads lazily or is imported apart has a file of labels that only it imports.

export type PartLabels = {
  changes: ChangeWords;
  chat: ChatLabels;
  notice: NoticeLabels;
  plan: PlanLabels;
  content: ContentLabels;
  composer: ComposerLabels;
  versions: VersionLabels;
  older: OlderLabels;
  feedback: FeedbackLabels;
  threads: ThreadLabels;
  toolViews: ToolViewLabels;
  find: FindLabels;
  footer: FooterLabels;
  summary: SummaryLabels;
  export: ExportWords;
  answerProblems: AnswerProblems;
};

/** Every string that the components show or announce. Later releases add members. */
export type Labels = BaseLabels & PartLabels;

/** Any of the labels. Within a group, those that are left out keep their defaults. */
export type LabelOverrides = {
  readonly [Key in keyof Labels]?: Labels[Key] extends string | ((value: number) => string)
    ? Labels[Key]
    : Partial<Labels[Key]>;
};

/** The English labels. */
export const defaultLabels: Labels = {
  ...baseLabels,
  changes: changeWords,
  chat: chatLabels,
  notice: noticeLabels,
  plan: planLabels,
  content: contentLabels,
  composer: composerLabels,
  versions: versionLabels,
  older: olderLabels,
  feedback: feedbackLabels,
  threads: threadLabels,
  toolViews: toolViewLabels,
  find: findLabels,
  footer: footerLabels,
  summary: summaryLabels,
  export: exportWords,
  answerProblems,
};
