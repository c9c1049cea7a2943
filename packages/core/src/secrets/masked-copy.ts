import { asFields, isRecord } from "../timeline/values.ts";
import { createStreamRedactor } from "./redact-stream.ts";
import { redactValue } from "./redact-value.ts";
import { DEFAULT_MASK, type RedactOptions } from "./scan.ts";
import { DATA_FIELDS } from "./secret-field.ts";

const ORIGINAL = Symbol("unmasked");

function maskedField(fields: object, key: string, masking: RedactOptions | undefined): unknown {
  const value: unknown = Reflect.get(fields, key);
  const { input, status, streaming } = asFields(fields);
  const isGrowing =
    (key === "inputText" && !input) ||
    (key === "output" && status === "running") ||
    (key === "text" && streaming === true);
  if (isGrowing && typeof value === "string") return createStreamRedactor(masking)(value, true);

  let hasSecret = false;
  const copy = redactValue(value, { ...masking, onMask: () => (hasSecret = true) });
  return hasSecret ? copy : value;
}

/**
 * A call, request or item as a host's renderer gets it. A field is masked when it is first read, so
 * a row that shows only a name pays for no output, and one with no secret in it is the same object.
 */
export function maskedCopy<Value extends object>(
  value: Value,
  masking: RedactOptions | false | undefined,
): Value {
  if (masking === false) return value;

  const copy = Object.defineProperty({ ...value }, ORIGINAL, { value: unmasked(value) });
  for (const key of Object.keys(value).filter((each) => DATA_FIELDS.includes(each))) {
    let read: [unknown] | undefined;
    Object.defineProperty(copy, key, {
      get: () => (read ??= [maskedField(value, key, masking)])[0],
    });
  }
  return copy;
}

/**
 * Gives `maskedCopy` of a call or an item, and also of a list of them, a topic or a turn. The same
 * value gives the same copy. What the user or the assistant said is left as it was written.
 */
export function createMasker(masking: RedactOptions | false | undefined) {
  const copies = new WeakMap<object, object>();

  function copyOf(value: object): object {
    const { type, items } = asFields(value);
    if (masking === false || type === "user" || type === "text") return value;
    if (!Array.isArray(value) && !Array.isArray(items)) return maskedCopy(value, masking);

    // A list of turns is long, so the items of each are copied only when they are read.
    const copy = Array.isArray(value)
      ? value.map((each: unknown) => (typeof each === "object" && each ? masked(each) : each))
      : Object.defineProperty({ ...maskedCopy(value, masking) }, "items", {
          get: () => masked(Object(items)),
        });
    return Object.defineProperty(copy, ORIGINAL, { value });
  }

  function masked<Value extends object>(value: Value): Value;
  function masked(given: object): object {
    const value = unmasked(given);
    const copy = copies.get(value) ?? copyOf(value);
    copies.set(value, copy);
    return copy;
  }

  return masked;
}

/**
 * The `call`, `request`, `item`, `items` or `turn` that your renderer was given, as the agent sent it, secrets
 * included. Anything else is returned as it is.
 */
export function unmasked<Value>(value: Value): Value {
  const holder: { [ORIGINAL]?: Value } = Object(value);
  return holder[ORIGINAL] ?? value;
}

/**
 * Arguments that were edited from their masked form, with each untouched secret put back. A mask in
 * a text that was changed cannot be, and must not reach the agent in a secret's place.
 */
export function withSecretsBack(
  edited: unknown,
  shown: unknown,
  original: unknown,
  mask = DEFAULT_MASK,
): unknown {
  if (edited === shown) return original;
  if (shown === original) return edited;

  const part = (value: unknown, key: string) =>
    withSecretsBack(
      value,
      Reflect.get(Object(shown), key),
      Reflect.get(Object(original), key),
      mask,
    );
  if (Array.isArray(edited)) return edited.map((value, at) => part(value, String(at)));
  if (isRecord(edited))
    return Object.fromEntries(
      Object.entries(edited).map(([key, value]) => [key, part(value, key)]),
    );

  if (typeof edited === "string" && edited.includes(mask.replace(/]$/, "")))
    throw new Error(
      "An edited argument holds a mask. Edit the text of unmasked(call).input instead.",
    );
  return edited;
}
