import type { ToolCall } from "@stepfold/core";
import { createStreamRedactor, isRecord, type Masking } from "@stepfold/core/internal";
import { Allow, parse } from "partial-json";

/** The text is read again on each delta, so only its start is. */
export const ARRIVING_LIMIT = 12_000;

/** Half a number would be a wrong number. */
const UNFINISHED = Allow.OBJ | Allow.ARR | Allow.STR;

function endsInString(json: string): boolean {
  return json.replace(/\\./g, "").split('"').length % 2 === 0;
}

function mapLastText(value: unknown, change: (text: string) => string): unknown {
  if (typeof value === "string") return change(value);
  if (Array.isArray(value)) {
    return value.map((each, at) => (at === value.length - 1 ? mapLastText(each, change) : each));
  }
  if (!isRecord(value)) return value;

  const key = Object.keys(value).at(-1);
  return key === undefined ? value : { ...value, [key]: mapLastText(value[key], change) };
}

/** The call with as much of its arguments as can be read from the text that has arrived. */
export function withArrivingInput(
  call: ToolCall,
  masking: Masking,
  limit = ARRIVING_LIMIT,
): ToolCall {
  const json = call.inputText?.slice(0, limit) ?? "";
  if (call.input !== undefined || !/^\s*\{/.test(json)) return call;

  try {
    const input: unknown = parse(json, UNFINISHED);
    const isInValue = () =>
      JSON.stringify(input) !== JSON.stringify(parse(json, UNFINISHED & ~Allow.STR));
    if (masking === false || !endsInString(json) || !isInValue()) return { ...call, input };

    // An unfinished value may end in half a secret, which no pattern would know yet.
    const hold = (text: string) => createStreamRedactor(masking)(text, true);
    return { ...call, input: mapLastText(input, hold) };
  } catch {
    return call;
  }
}
