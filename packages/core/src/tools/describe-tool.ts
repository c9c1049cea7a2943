import type { IconKey } from "../item-kinds/activity-types.ts";
import { maskedLine } from "../display/masked-text.ts";
import type { RedactOptions } from "../secrets/redact.ts";
import type { ToolCall, ToolKind } from "../timeline/tool.ts";
import { isRecord, lookUp } from "../timeline/values.ts";
import { guessTarget } from "./guess-target.ts";
import { knownAction } from "./known-tools.ts";
import { findTarget, summarizeArguments } from "./target.ts";
import { readToolName, splitServer } from "./tool-name.ts";
import { synonymOf } from "./verbs.ts";
import {
  actionTraits,
  type TargetStyle,
  type ToolAction,
  type ToolCategory,
  type ToolWords,
} from "./wording.ts";

/** How a host words one of its own tools. Whatever is left out follows from `kind`. */
export type ToolDefinition = {
  readonly kind?: ToolKind;
  /** Its readable name. Default: made from its real name. */
  readonly label?: string;
  readonly icon?: IconKey;
  readonly category?: ToolCategory;
  /** Its own verbs and tally. */
  readonly words?: Omit<ToolWords, "tally"> & Partial<ToolWords>;
  /** The argument that the row names, or a function that gives that text. */
  readonly target?: string | ((input: unknown) => string | undefined);
  /** The short result on the row of a call that succeeded. */
  readonly result?: (output: unknown) => string | undefined;
};

/** What every description of a call takes. */
export type ToolOptions = {
  /** The host's own tools, by their real names. */
  readonly tools?: Readonly<Record<string, ToolDefinition>>;
  /** Extends the masking of secrets, or with `false` turns it off. */
  readonly redact?: RedactOptions | false;
};

/** The parts of a call's sentence. */
export type ToolDescription = {
  readonly kind: ToolKind;
  /** The row of the wording table. */
  readonly action: ToolAction;
  /** The host's words, which outrank the table's. */
  readonly words?: ToolDefinition["words"];
  readonly label: string;
  /** For a tool outside the table, the English verb in its name, such as "create" or "look up". */
  readonly verb?: string;
  /** The words of the name that go after `verb`, such as "invoice". */
  readonly object?: string;
  /** Its MCP server, or the namespace in its name. */
  readonly server?: string;
  readonly icon: IconKey;
  readonly category: ToolCategory;
  /** What the call acts on, or else a summary of its arguments: one masked line. */
  readonly target: string;
  readonly targetStyle: TargetStyle;
  /** No argument stood out, so `target` lists the first few, as in `a: 12, b: 7`. */
  readonly isSummary?: boolean;
};

/** One editor tool can view, create or edit. */
const EDITOR_COMMANDS: Record<string, ToolAction> = { view: "read", create: "write" };

function actionOf(
  { name, kind, input }: ToolCall,
  definition: ToolDefinition | undefined,
): ToolAction {
  const args = isRecord(input) ? input : {};
  const type = args["type"];
  const isEditor = type === "text_editor_code_execution";

  let known = isEditor ? "edit" : knownAction(name);
  if (known === "edit" && typeof args["command"] === "string") {
    known = lookUp(EDITOR_COMMANDS, args["command"]) ?? known;
  }

  const stated = definition?.kind ?? (kind === "other" ? undefined : kind);
  if (!stated || !Object.hasOwn(actionTraits, stated)) return known ?? "other";
  return known && actionTraits[known].kind === stated ? known : stated;
}

/** A call's kind alone. It masks nothing, so it is cheap enough to ask of thousands of calls. */
export function kindOfCall(call: ToolCall, { tools }: ToolOptions): ToolKind {
  return actionTraits[actionOf(call, lookUp(tools, call.name))].kind;
}

/** A host's function is handed whatever the model sent, which may not be what it expects. */
export function askHost(ask: ((value: unknown) => string | undefined) | undefined, value: unknown) {
  try {
    const text = ask?.(value);
    return typeof text === "string" ? text : undefined;
  } catch {
    return undefined;
  }
}

/** Looks a call up in the wording table. An unknown tool is worded from its name and arguments. */
export function describeTool(call: ToolCall, { tools, redact }: ToolOptions = {}): ToolDescription {
  const definition = lookUp(tools, call.name);
  const action = actionOf(call, definition);
  const traits = actionTraits[action];

  // Masked first: once a secret is parted into words, no pattern finds it.
  const realName = maskedLine(call.name, redact);
  const name = readToolName(realName);
  // A host that names a tool has said how it should read.
  const { verb, object } = action === "other" && !definition?.label ? name : {};

  const custom = definition?.target;
  const stated =
    typeof custom === "function"
      ? askHost(custom, call.input)
      : findTarget(call, action, custom === undefined ? traits.target : [custom]);
  const title = call.title === call.name ? undefined : call.title;
  const mayGuess = action === "other" && (stated ?? title ?? custom) === undefined;
  const guessed = mayGuess ? guessTarget(call.input, object ?? name.label) : undefined;
  const target = stated ?? title ?? guessed?.text;
  const isGit = action === "execute" && stated?.startsWith("git ");

  return {
    kind: traits.kind,
    action,
    words: definition?.words,
    label: definition?.label ?? name.label,
    verb,
    object,
    server: action === "other" ? name.server : splitServer(realName).server,
    icon: definition?.icon ?? (synonymOf(verb) === "search" ? "search" : traits.icon),
    category: definition?.category ?? (isGit ? "git" : traits.category),
    target:
      target !== undefined
        ? maskedLine(target, redact)
        : action === "plan"
          ? ""
          : summarizeArguments(call.input, redact),
    isSummary: target === undefined,
    targetStyle: guessed?.style ?? (stated === undefined ? "text" : traits.style),
  };
}
