import type { IconKey } from "../item-kinds/activity-types.ts";
import { counted } from "../display/formats.ts";
import type { ToolKind, ToolStatus } from "../timeline/tool.ts";
import { conjugate } from "./verbs.ts";

/** The area that a tool works in. Later releases may add members. */
export type ToolCategory =
  | "file-system"
  | "terminal"
  | "search"
  | "workspace"
  | "editor"
  | "git"
  | "network"
  | "system"
  | "custom";

/** The words for one action. */
export type ToolWords = {
  /** "read", as in "Failed to read". */
  readonly base: string;
  /** "Reading". */
  readonly active: string;
  /** "Read". */
  readonly past: string;
  /** "Read 3 files". */
  readonly tally: (count: number) => string;
};

export type Verbs = Omit<ToolWords, "tally">;

/** How a language words a tool from its English name, such as `createInvoice`. */
export type NamedToolWords = {
  /** The forms of an English verb, such as "create" or "look up", if the language has them. */
  readonly verb: (verb: string) => Verbs | undefined;
  /** Sets the rest of the name, such as "invoice", which nothing translates. */
  readonly object: (words: string) => string;
  /** "Created invoice 3 times". */
  readonly repeated: (phrase: string, count: number) => string;
};

/** The words of each action. Without `named`, an unknown tool is always "Called" and its name. */
export type ToolWordTable = Readonly<Record<ToolAction, ToolWords>> & {
  readonly other: { readonly named?: NamedToolWords };
};

/** Each kind of tool is an action, and a few common tools have one of their own. */
export type ToolAction =
  | ToolKind
  | "write"
  | "list"
  | "search-web"
  | "plan"
  | "ask"
  | "check"
  | "stop";

function words(base: string, active: string, past: string, tally: ToolWords["tally"]): ToolWords {
  return { base, active, past, tally };
}

const times = (verb: string) => (count: number) =>
  `${verb} ${["once", "twice"][count - 1] ?? counted("# time")(count)}`;

export const toolWords: ToolWordTable = {
  read: words("read", "Reading", "Read", counted("Read # file")),
  edit: words("edit", "Editing", "Edited", counted("Edited # file")),
  write: words("write", "Writing", "Wrote", counted("Wrote # file")),
  delete: words("delete", "Deleting", "Deleted", counted("Deleted # file")),
  move: words("move", "Moving", "Moved", counted("Moved # file")),
  list: words("list", "Listing", "Listed", counted("Listed # folder")),
  search: words("search", "Searching", "Searched", times("Searched")),
  "search-web": words(
    "search the web",
    "Searching the web",
    "Searched the web",
    times("Searched the web"),
  ),
  execute: words("run", "Running", "Ran", counted("Ran # command")),
  check: words("check on", "Checking on", "Checked on", times("Checked output")),
  stop: words("stop", "Stopping", "Stopped", counted("Stopped # task")),
  fetch: words("fetch", "Fetching", "Fetched", counted("Fetched # page")),
  think: words("consider", "Considering", "Considered", times("Reflected")),
  plan: words("update the plan", "Updating the plan", "Updated the plan", () => "Updated the plan"),
  ask: words("ask", "Asking", "Asked", times("Asked")),
  agent: words("delegate", "Delegating", "Delegated", counted("Delegated # task")),
  other: {
    ...words("call", "Calling", "Called", counted("Made # tool call")),
    named: {
      verb: conjugate,
      object: (text) => text,
      repeated: (phrase, count) => times(phrase)(count),
    },
  },
};

/** How a row begins. Only a call that succeeded is in the past tense. */
export const toolSentences: Readonly<Record<ToolStatus | "unrun", (verbs: Verbs) => string>> = {
  pending: ({ base }) => `About to ${base}`,
  running: ({ active }) => active,
  "awaiting-approval": ({ base }) => `Waiting to ${base}`,
  succeeded: ({ past }) => past,
  failed: ({ base }) => `Failed to ${base}`,
  denied: ({ base }) => `Not permitted to ${base}`,
  unrun: ({ base }) => `Did not ${base}`,
  cancelled: ({ active }) => `Cancelled ${active.charAt(0).toLowerCase()}${active.slice(1)}`,
  interrupted: ({ base }) => `Interrupted trying to ${base}`,
};

export const toolStatusWords: Readonly<Record<ToolStatus | "returned", string>> = {
  pending: "pending",
  running: "running",
  "awaiting-approval": "awaiting approval",
  succeeded: "succeeded",
  returned: "returned a result",
  failed: "failed",
  denied: "denied",
  cancelled: "cancelled",
  interrupted: "interrupted",
};

/** How a target is set: a path keeps its end when it is cut, and code is monospaced. */
export type TargetStyle = "path" | "code" | "text";

export type ActionTraits = {
  readonly kind: ToolKind;
  readonly icon: IconKey;
  readonly category: ToolCategory;
  readonly style: TargetStyle;
  /** The arguments that may hold the target, best first. */
  readonly target: readonly string[];
};

function traits(
  kind: ToolKind,
  icon: IconKey,
  category: ToolCategory,
  style: TargetStyle,
  target: string,
): ActionTraits {
  return { kind, icon, category, style, target: target.split(" ") };
}

const PATH = "file_path filePath path file filename target_file notebook_path paths filepaths";
const TASK = "bash_id shell_id task_id session_id";

export const actionTraits: Readonly<Record<ToolAction, ActionTraits>> = {
  read: traits("read", "file", "file-system", "path", PATH),
  edit: traits("edit", "pencil", "editor", "path", PATH),
  write: traits("edit", "pencil", "editor", "path", PATH),
  delete: traits("delete", "trash", "file-system", "path", PATH),
  move: traits("move", "move", "file-system", "path", `source from old_path ${PATH}`),
  list: traits("search", "list", "file-system", "path", `directory dir ${PATH}`),
  search: traits("search", "search", "search", "code", "pattern query regex q glob"),
  "search-web": traits("search", "globe", "network", "text", "query q queries url"),
  execute: traits("execute", "terminal", "terminal", "code", "command cmd commands code script"),
  check: traits("execute", "terminal", "terminal", "code", TASK),
  stop: traits("execute", "terminal", "terminal", "code", TASK),
  fetch: traits("fetch", "globe", "network", "text", "url uri urls"),
  think: traits("think", "brain", "system", "text", "thought"),
  plan: traits("think", "list", "workspace", "text", "explanation subject"),
  ask: traits("other", "question-mark", "system", "text", "question prompt"),
  agent: traits("agent", "bot", "system", "text", "description task subagent_type prompt"),
  other: traits("other", "wrench", "custom", "text", ""),
};
