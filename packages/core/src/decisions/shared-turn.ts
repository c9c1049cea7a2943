import { checkTurn } from "../checks/check-turn.ts";
import type { Masking } from "../display/masked-text.ts";
import { redactValue } from "../secrets/redact-value.ts";
import { redact, type RedactOptions } from "../secrets/redact.ts";
import type { Item } from "../timeline/item.ts";
import type { Turn } from "../timeline/turn.ts";
import { isRecord } from "../timeline/values.ts";
import { withoutTerminalCodes } from "../tools/output.ts";
import { withoutReasoning } from "./without-reasoning.ts";

export type ShareOptions = {
  /** Keeps the raw reasoning. Default: false. */
  readonly reasoning?: boolean;
  /** Extends the masking of secrets, or with `false` turns it off. */
  readonly redact?: Masking;
};

const LINKS = ["id", "parentId", "callId", "requestId"];

/** A colour code inside a secret hides it from the patterns, so such a text loses its colours. */
function uncovered(value: unknown, options: RedactOptions | undefined): unknown {
  if (Array.isArray(value)) return value.map((part) => uncovered(part, options));
  if (isRecord(value)) {
    const fields = Object.entries(value).map(([key, part]) => [key, uncovered(part, options)]);
    return Object.fromEntries(fields);
  }
  if (typeof value !== "string") return value;

  const plain = withoutTerminalCodes(value);
  const masked = plain === value ? plain : redact(plain, options);
  return masked === plain ? value : masked;
}

/** A turn that may leave the machine: masked in every field, and without reasoning unless asked. */
export function sharedTurn(turn: Turn, { reasoning, redact: masking }: ShareOptions = {}): Turn {
  const items = (reasoning ? turn.items : withoutReasoning(turn.items)).map((item) =>
    item.type === "reasoning" && item.redacted ? { ...item, text: "" } : item,
  );
  if (masking === false) return { ...turn, items };

  // Masked ids would all be alike, and the links between items lost.
  const aliases = new Map<string, string>();
  function alias(id: string): string {
    if (!aliases.has(id)) aliases.set(id, `masked-${aliases.size}`);
    return aliases.get(id) ?? "";
  }

  const maskItem = (item: Item): unknown => {
    const fields = Object.entries(item).map(([key, field]: [string, unknown]) => {
      const isLink = LINKS.includes(key) && typeof field === "string";
      return [key, isLink && redact(field, masking) !== field ? alias(field) : field];
    });
    return uncovered(redactValue(Object.fromEntries(fields), masking), masking);
  };

  const model = turn.model && redact(turn.model, masking);
  return checkTurn({ ...turn, model, items: items.map(maskItem) }).turn ?? { ...turn, items: [] };
}
