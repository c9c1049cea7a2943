import { masked, maskedLine, type Masking } from "../display/masked-text.ts";
import { redactValue } from "../secrets/redact-value.ts";
import { isSecretName } from "../secrets/secret-name.ts";
import { asFields, isRecord } from "../timeline/values.ts";
import type { ToolDescription } from "./describe-tool.ts";
import { readableName } from "./name-words.ts";
import { entriesOf, resultData, shapeOf } from "./result-data.ts";
import type { ShortResult } from "./short-result.ts";
import { isPlain, publicName } from "./target.ts";

/** A record with one of these is a thing, such as an order, and a list in it is only a part of it. */
const IDENTITY = /^(?:id|name|title)$|(?<!request|query|trace|job)(?:Id|_id)$/;

/** These say how a thing stands, and need no label. */
const VERDICTS = ["error", "status", "state", "message", "summary", "result"];

/** A longer text is not masked for the sake of a row, so only its count is shown. */
const QUOTE_LIMIT = 4000;

function countOf(data: unknown, tool: ToolDescription): ShortResult | undefined {
  const entries: [string, unknown][] = isRecord(data) ? entriesOf(data) : [["", data]];
  const lists = entries.filter(([key, value]) => Array.isArray(value) && key !== "columns");
  const [like] = shapeOf(data).lists;

  const named = lists.find(([key]) => /^(?:|rows|results|sources)$/.test(key));
  const isThing = entries.some(([key]) => IDENTITY.test(key));
  const [name, list] = named ?? (lists.length === 1 && !isThing ? (lists[0] ?? []) : []);
  if (!Array.isArray(list)) return undefined;

  const isTable = like && (like.name ?? "") === name && !like.areHits;
  // Beside other fields, a list of tags or of warnings is not what the call was for.
  if (
    !named &&
    !like &&
    entries.some(([key]) => key !== name && !/count|total|next|more/i.test(key))
  )
    return undefined;
  const areRows = tool.action === "other" && (isTable || name === "rows");
  return { type: areRows ? "rows" : "results", count: list.length };
}

function factsOf(data: unknown, tool: ToolDescription, masking: Masking): string {
  if (!isRecord(data))
    return isPlain(data) || data === null ? maskedLine(String(data), masking) : "";

  const short = Object.fromEntries(
    entriesOf(data).filter(
      ([key, value]) =>
        isPlain(value) && publicName(key) !== undefined && String(value).length <= 200,
    ),
  );
  const facts = Object.entries(masking === false ? short : asFields(redactValue(short, masking)))
    .map(([key, value]) => ({ key, text: String(value) }))
    // The row already names its target, and says that the call worked.
    .filter(
      ({ key, text }) =>
        text &&
        text !== tool.target &&
        !isSecretName(key) &&
        !/^(?:ok|success),true$/.test(`${key},${text}`),
    );

  const [verdict] = VERDICTS.flatMap((name) =>
    facts.filter(({ key, text }) => key === name && !/^(?:true|false|ok|success)$/.test(text)),
  );
  const labelled = facts.slice(0, 2).map(({ key, text }) => `${readableName(key)}: ${text}`);
  return maskedLine(verdict?.text ?? labelled.join(", "), masking);
}

/** What a row says of a result that is data: how many records, or its first facts. `null` for text. */
export function dataResult(
  output: unknown,
  tool: ToolDescription,
  masking: Masking,
): ShortResult | null | undefined {
  let isMasked = true;
  const data = resultData(output, (json) => {
    isMasked = json.length <= QUOTE_LIMIT;
    return isMasked ? masked(json, masking) : json;
  });
  if (data === undefined) return null;

  const facts = isMasked ? factsOf(data, tool, masking) : "";
  return countOf(data, tool) ?? (facts ? { type: "text", text: facts } : undefined);
}
