import { approvalMethods, endReasons } from "@stepfold/core";
import {
  asFields,
  counted,
  displayNames,
  englishPhrases,
  formatDuration,
  formatNumber,
  isRecord,
  shortResultWords,
  toolStatusWords,
  toolWords,
} from "@stepfold/core/internal";
import { defaultMarkdownLabels } from "../props/markdown-context.ts";
import type { BaseLabels } from "./labels.ts";

const tallied = (state: string) => (count: number) => `${formatNumber(count)} ${state}`;
const wantsTo = (action: string) => (tool: string) => `${tool} wants to ${action}`;

export const baseLabels: BaseLabels = {
  duration: formatDuration,
  separator: " · ",

  conversation: {
    name: "Conversation",
    jumpToLatest: "Jump to latest",
    storageFull:
      "Storage is full. The latest changes are not saved, and will be lost when you leave this page.",
    notSaved: "The latest changes could not be saved, and will be lost when you leave this page.",
    waitingForModel: "Waiting for the model",
    stopped: "Stopped",
    finished: "The agent has finished",
  },

  topic: {
    thinking: "Thinking",
    thought: "Thought",
    working: "Working",
    steps: "Execution steps",
    reasoningDetails: "Reasoning details",
    reasoningUnavailable: "Reasoning is not available",
    reasoningHidden: "Reasoning is hidden",
  },

  gist: {
    comma: ", ",
    more: (count) => `and ${formatNumber(count)} more`,
    // A word with capitals of its own, such as "SQL", keeps them.
    continued: (verb) => verb.replace(/^\p{Lu}\p{Ll}+\b/u, (word) => word.toLowerCase()),
  },

  work: {
    workedFor: (duration) => `Worked for ${duration}`,
    worked: "Worked",
    steps: counted("# step"),
    calls: counted("# call"),
    step: (place) => `Step ${formatNumber(place)}`,
    strip: "Go to a step",
    lastRequest: "Last request",
  },

  toolWords,

  toolSentence: englishPhrases.toolSentence,

  toolStatus: toolStatusWords,

  toolCount: {
    pending: tallied("pending"),
    running: tallied("running"),
    "awaiting-approval": tallied("waiting for approval"),
    failed: tallied("failed"),
    denied: tallied("denied"),
    cancelled: tallied("cancelled"),
    interrupted: tallied("interrupted"),
  },

  tool: {
    ...shortResultWords,
    unnamed: englishPhrases.tool.unnamed,
    arguments: "Arguments",
    output: "Output",
    error: "Error",
    empty: "(empty)",
    exitCode: (code) => `exit code ${code}`,
    blockedByPolicy: "blocked by policy",
    truncated: "cut when saved",
  },

  details: {
    showAll: "Show all",
    showLess: "Show less",
    showMore: "Show more",
    omitted: counted("# more character is not shown", "# more characters are not shown"),
  },

  approval: {
    agent: "The agent",
    title: "Permission requested",
    questionTitle: "The agent has a question",
    allow: {
      once: () => "Allow once",
      turn: (tool) => `Allow ${tool} this turn`,
      session: (tool) => `Allow ${tool} this session`,
      always: (tool) => `Always allow ${tool}`,
    },
    grant: {
      folder: (path) => `access to ${path}`,
      session: (what) => `Allow ${what} this session`,
      always: (what) => `Always allow ${what}`,
      mode: (mode) => `Allow, and switch to ${mode} mode`,
    },
    deny: "Deny",
    cancel: "Cancel",
    sending: "Sending…",
    sendFailed: (message) => `Your answer was not sent${message ? `: ${message}` : "."}`,
    retry: "Retry",
    readOnly: "Waiting for an answer",
    waitsForOthers: "waiting for the other answers",
    waitsForForm: "waiting for the form",
    revealSecrets: "Reveal secrets",
    hideSecrets: "Hide secrets",
    secret: "[redacted]",
    addReason: "Add a reason",
    reason: "Reason, if you deny",
    edit: "Edit arguments",
    editedArguments: "Arguments to run with",
    invalidJson: (message) => `This is not valid JSON: ${message}`,
    submit: "Answer",
    skip: "Skip",
    yes: "Yes",
    no: "No",
    ownAnswer: "Your own answer",
    unanswered: (question) => `First answer this: ${question}`,
    review: "Review",
  },

  approvalSentence: {
    read: wantsTo("read a file"),
    edit: wantsTo("change a file"),
    delete: wantsTo("delete a file"),
    move: wantsTo("move a file"),
    search: wantsTo("search"),
    execute: wantsTo("run a command"),
    fetch: wantsTo("fetch a page"),
    think: wantsTo("go ahead"),
    agent: wantsTo("start an agent"),
    other: (tool, deed = `call ${tool}`) => `The agent wants to ${deed}`,
  },

  receipt: {
    once: "Allowed once",
    turn: "Allowed for this turn",
    session: "Allowed for this session",
    always: "Always allowed",
    allowed: "Allowed",
    denied: "Denied",
    cancelled: "Cancelled",
    expired: "Request expired",
    answered: "Answered",
    skipped: "Skipped",
  },

  mayHaveRun: {
    title: "This may have run",
    advice: "It was allowed, and the run ended before a result came. Check before you ask again.",
  },

  approvalMethod: displayNames(approvalMethods),
  risk: {
    safe: "Safe",
    low: "Low risk",
    medium: "Medium risk",
    high: "High risk",
    critical: "Critical risk",
  },
  endReason: displayNames(endReasons),

  markdown: defaultMarkdownLabels,
};

/** A label that is given as `undefined`, as a missing translation is, keeps its default. */
export function withOverrides<Labels extends object>(
  labels: Labels,
  overrides: object = {},
  hasGroups = false,
): Labels {
  const merged = { ...labels };

  for (const [key, override] of Object.entries(overrides)) {
    const own: unknown = Reflect.get(labels, key);
    const isGroup = hasGroups && isRecord(override);
    Reflect.set(merged, key, isGroup ? withOverrides(asFields(own), override) : (override ?? own));
  }
  return merged;
}
