import type { IconKey } from "../activity/activity-types.ts";
import { maskedLine } from "../display/masked-text.ts";
import type { RedactOptions } from "../secrets/redact.ts";
import type { ToolCall, ToolKind } from "../timeline/tool.ts";
import { isRecord, lookUp } from "../timeline/values.ts";
import { knownAction, readableName } from "./known-tools.ts";
import { findTarget, summarizeArguments } from "./target.ts";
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
  readonly icon: IconKey;
  readonly category: ToolCategory;
  /** What the call acts on, or else a summary of its arguments: one masked line. */
  readonly target: string;
  readonly targetStyle: TargetStyle;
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

/** A host's function is handed whatever the model sent, which may not be what it expects. */
export function askHost(ask: ((value: unknown) => string | undefined) | undefined, value: unknown) {
  try {
    const text = ask?.(value);
    return typeof text === "string" ? text : undefined;
  } catch {
    return undefined;
  }
}

/** Looks a call up in the wording table. An unknown tool gets a readable name and its arguments. */
export function describeTool(call: ToolCall, { tools, redact }: ToolOptions = {}): ToolDescription {
  const definition = lookUp(tools, call.name);
  const action = actionOf(call, definition);
  const traits = actionTraits[action];

  const custom = definition?.target;
  const target =
    typeof custom === "function"
      ? askHost(custom, call.input)
      : findTarget(call, action, custom === undefined ? traits.target : [custom]);
  const described = target ?? (call.title === call.name ? undefined : call.title);
  const isGit = action === "execute" && target?.startsWith("git ");

  return {
    kind: traits.kind,
    action,
    words: definition?.words,
    label: definition?.label ?? readableName(call.name),
    icon: definition?.icon ?? traits.icon,
    category: definition?.category ?? (isGit ? "git" : traits.category),
    target:
      described !== undefined
        ? maskedLine(described, redact)
        : action === "plan"
          ? ""
          : summarizeArguments(call.input, redact),
    targetStyle: target === undefined ? "text" : traits.style,
  };
}
