import { checkTurn } from "../host-turns/check-turn.ts";
import type { Masking } from "../display/masked-text.ts";
import { redact } from "../secrets/redact.ts";
import { maskingFor } from "../secrets/secret-reader.ts";
import type { Item } from "../timeline/item.ts";
import type { Turn } from "../timeline/turn.ts";
import { maskedData } from "./masked-data.ts";
import { withoutReasoning } from "./without-reasoning.ts";

export type ShareOptions = {
  /** Keeps the raw reasoning. Default: false. */
  readonly reasoning?: boolean;
  /** Extends the masking of secrets, or with `false` turns it off. */
  readonly redact?: Masking;
};

const LINKS = ["id", "parentId", "callId", "requestId"];

/** A turn that may leave the machine: masked in every field, and without reasoning unless asked. */
export function sharedTurn(turn: Turn, { reasoning, redact: given }: ShareOptions = {}): Turn {
  const masking = maskingFor([turn], given);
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
    return maskedData(Object.fromEntries(fields), masking);
  };

  const model = turn.model && redact(turn.model, masking);
  return checkTurn({ ...turn, model, items: items.map(maskItem) }).turn ?? { ...turn, items: [] };
}
