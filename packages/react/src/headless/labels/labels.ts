import type {
  ApprovalMethod,
  ApprovalScope,
  EndReason,
  Risk,
  ToolKind,
  ToolStatus,
} from "@stepfold/core";
import type { GistWords, ToolWordTable, Verbs } from "@stepfold/core/internal";
import type { MarkdownLabels } from "../props/markdown-context.ts";

type Counted = (count: number) => string;

/** The labels that every conversation needs. */
export type BaseLabels = {
  /** A duration in milliseconds, as text. */
  duration: (ms: number) => string;
  /** Joins the parts of a summary. */
  separator: string;

  conversation: {
    /** The name of the scrolling area. */
    name: string;
    jumpToLatest: string;
    waitingForModel: string;
    /** These two show while the last save has failed. */
    storageFull: string;
    notSaved: string;
    /** Under a turn that the user stopped. */
    stopped: string;
    /** Said to a screen reader when a turn completes. */
    finished: string;
  };

  topic: {
    thinking: string;
    thought: string;
    working: string;
    /** The one section of the `steps` layout. */
    steps: string;
    reasoningDetails: string;
    /** In place of reasoning that the provider withheld, or that was not saved. */
    reasoningUnavailable: string;
    /** In place of reasoning that the provider's `hideReasoning` hides. */
    reasoningHidden: string;
  };

  /** What joins a topic's gist, such as "Edited cart.js and 2 more, ran npm test". */
  gist: GistWords;

  /** The fold of a long turn. */
  work: {
    /** With a duration, as text. */
    workedFor: (duration: string) => string;
    /** Where the duration is unknown. */
    worked: string;
    steps: Counted;
    calls: Counted;
    /** One of them, counted from 1. */
    step: (place: number) => string;
    /** The name of the strip that shows where the time went. */
    strip: string;
    /** Leads the user's last message, above a turn that began without one. */
    lastRequest: string;
  };

  /** The verbs and the tally of each action. */
  toolWords: ToolWordTable;
  /** How a row begins, such as "Failed to read". `unrun` is for a call whose request was cancelled. */
  toolSentence: Record<ToolStatus | "unrun", (verbs: Verbs) => string>;
  toolStatus: Record<ToolStatus | "returned", string>;
  /** On a topic's header, such as "1 failed". */
  toolCount: Record<Exclude<ToolStatus, "succeeded">, Counted>;

  tool: {
    /** In place of a name that the source never gave. */
    unnamed: string;
    lines: Counted;
    results: Counted;
    rows: Counted;
    /** In place of a result, where a call only set work going. */
    started: Counted;
    arguments: string;
    output: string;
    error: string;
    /** In place of an output that is the empty string. */
    empty: string;
    exitCode: (code: number) => string;
    blockedByPolicy: string;
    /** The call's input or output was cut when it was saved. */
    truncated: string;
  };

  details: {
    showAll: string;
    showLess: string;
    showMore: string;
    /** Under a preview, with the number of characters that it leaves out. */
    omitted: Counted;
  };

  approval: {
    /** Who wants something, where the tool's name only repeats what it wants. */
    agent: string;
    title: string;
    questionTitle: string;
    allow: Record<ApprovalScope, (tool: string) => string>;
    /** For a button that grants more than its call. `what` lists the rules and folders. */
    grant: Record<"folder" | "session" | "always" | "mode", (what: string) => string>;
    deny: string;
    cancel: string;
    sending: string;
    /** With the message of the error, which may be empty. */
    sendFailed: (message: string) => string;
    retry: string;
    /** On a card that was given no `onApproval`. */
    readOnly: string;
    waitsForOthers: string;
    /** On an answer that is sent only with the result of an `Inline`. */
    waitsForForm: string;
    revealSecrets: string;
    hideSecrets: string;
    /** Stands for a masked token. */
    secret: string;
    addReason: string;
    reason: string;
    edit: string;
    editedArguments: string;
    invalidJson: (message: string) => string;
    submit: string;
    skip: string;
    /** For the choices of a question that has just "true" and "false". */
    yes: string;
    no: string;
    ownAnswer: string;
    /** Why the answer cannot be sent yet, with the first question that lacks one. */
    unanswered: (question: string) => string;
    /** On the banner for a request that is out of view. */
    review: string;
  };

  /** What a card says that the tool wants, by its kind. `deed` is such as "refund payment". */
  approvalSentence: Record<ToolKind, (tool: string, deed?: string) => string>;

  /** What is left of a card. `allowed` is for an approval whose method is unknown. */
  receipt: Record<
    ApprovalScope | "allowed" | "denied" | "cancelled" | "expired" | "answered" | "skipped",
    string
  >;

  /** For a call that was allowed and never reported a result. The title is on its row too. */
  mayHaveRun: { title: string; advice: string };

  approvalMethod: Record<ApprovalMethod, string>;
  risk: Record<Risk, string>;
  endReason: Record<EndReason | "in-progress", string>;

  markdown: MarkdownLabels;
};
