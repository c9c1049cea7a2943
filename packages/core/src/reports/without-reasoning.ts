import type { Item, ToolItem } from "../timeline/item.ts";
import { isRecord, patched } from "../timeline/values.ts";
import { knownAction } from "../tools/known-tools.ts";

/** After a backtick, a tag is being talked about rather than used. */
const TAG = /(?<!`)<(\/?)think(?:ing)?(?:\s[^<>]{0,200})?>/gi;

/** The arguments in which an agent explains its call, best first. */
export const EXPLANATIONS = ["justification", "rationale", "explanation", "description", "reason"];

/** How providers mark reasoning in the raw messages that a tool or a custom item may carry. */
const REASONING_TYPE = /^(?:redacted_)?(?:reasoning|thinking)(?:$|[._-])/;
const REASONING_FIELD = /^(?:reasoning(?:_content|_details)?|thinking)$/;

const MAX_DEPTH = 100;

function split(text: string) {
  let visible = "";
  let from = 0;
  let depth = 0;
  let beganInside = false;

  for (const { 0: tag, 1: slash, index } of text.matchAll(TAG)) {
    if (depth === 0) visible += text.slice(from, index);
    from = index + tag.length;

    if (!slash) depth++;
    else if (depth > 0) depth--;
    else {
      // Some models leave the opening tag out.
      visible = "";
      beganInside = true;
    }
  }

  const endsInside = depth > 0;
  return { visible: endsInside ? visible : visible + text.slice(from), beganInside, endsInside };
}

/** A text without what its `<thinking>` or `<think>` tags hold, closed or not. */
export function withoutThinking(text: string): string {
  return split(text).visible;
}

function scrub(value: unknown, path: readonly unknown[], budget = { left: 1e6 }): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (path.includes(value)) return "[circular]";
  if (path.length >= MAX_DEPTH || budget.left-- <= 0) return "[too large]";

  const inner = [...path, value];
  if (Array.isArray(value)) return value.map((part) => scrub(part, inner, budget));
  if (!isRecord(value) || Object.getPrototypeOf(value) !== Object.prototype) return value;

  const { type } = value;
  if (typeof type === "string" && REASONING_TYPE.test(type)) return { type };

  const fields = Object.entries(value).filter(([key]) => !REASONING_FIELD.test(key));
  return Object.fromEntries(fields.map(([key, part]) => [key, scrub(part, inner, budget)]));
}

function withoutReasoningData(value: unknown): unknown {
  try {
    return scrub(value, []);
  } catch {
    return "[unreadable]";
  }
}

/** A `think` tool is a scratchpad: its argument is reasoning, which its result may repeat. */
function isScratchpad({ name, input }: ToolItem): boolean {
  return knownAction(name) === "think" || (isRecord(input) && "thoughtNumber" in input);
}

/** Other arguments stay whole, or a pair of tags could hide a command from an audit. */
function explained(input: unknown): unknown {
  if (!isRecord(input)) return input;

  const changes = EXPLANATIONS.flatMap((key) => {
    const text: unknown = Object.getOwnPropertyDescriptor(input, key)?.value;
    const visible = typeof text === "string" ? withoutThinking(text) : text;
    return visible === text ? [] : [[key, visible]];
  });
  return changes.length > 0 ? { ...input, ...Object.fromEntries(changes) } : input;
}

function plainCall(call: ToolItem): ToolItem {
  const { rationale, output } = call;
  const told = {
    rationale: rationale && withoutThinking(rationale),
    alternatives: call.alternatives?.map(withoutThinking),
  };
  if (isScratchpad(call)) {
    const hidden = { input: undefined, inputText: undefined, output: undefined, title: undefined };
    return patched(call, { ...told, ...hidden });
  }

  const isReport = typeof output === "string" && (call.kind ?? knownAction(call.name)) === "agent";
  return patched(call, {
    ...told,
    input: explained(call.input),
    output: isReport ? withoutThinking(output) : withoutReasoningData(output),
  });
}

/** The same items with no reasoning in any of them. A reasoning item stays, as a redacted one. */
export function withoutReasoning(items: readonly Item[]): Item[] {
  const result: Item[] = [];
  /** For each agent, the places of its texts since a tag that has not been closed. */
  const unclosed = new Map<string | undefined, number[]>();

  for (const item of items) {
    if (item.type === "reasoning") result.push({ ...item, text: "", redacted: true });
    else if (item.type === "tool") result.push(plainCall(item));
    else if (item.type === "custom")
      result.push(patched(item, { data: withoutReasoningData(item.data) }));
    else if (item.type !== "text") result.push(item);
    else {
      const { visible, beganInside, endsInside } = split(item.text);
      const since = unclosed.get(item.parentId);

      if (beganInside) {
        for (const place of since ?? []) {
          const inside = result[place];
          if (inside?.type === "text") result[place] = { ...inside, text: "" };
        }
        unclosed.delete(item.parentId);
      } else since?.push(result.length);

      if (endsInside && !unclosed.has(item.parentId)) unclosed.set(item.parentId, []);
      result.push({ ...item, text: visible });
    }
  }
  return result;
}
