import { isOneWord, redact } from "./redact.ts";
import { DEFAULT_MASK, maskFor, type RedactOptions } from "./scan.ts";
import { secrecyOf, type Secrecy } from "./secret-name.ts";
import { isSecretValue } from "./secret-value.ts";

/** The secret's name that a value in structured data is kept under. */
export type Holder = {
  readonly name: string;
  readonly secrecy: Secrecy;
  /** Every field below it is as secret as it is, whatever that is called. */
  readonly isBag?: boolean;
};

/** The fields of an item that hold what the user, the agent or a tool wrote. */
export const DATA_FIELDS =
  "text input inputText output error changes styled title target rationale alternatives markdown entries message reason response data details quote".split(
    " ",
  );

const NAME_FIELDS = ["name", "Name", "key", "Key"];

/** Reads another field of the same object. */
type Sibling = (name: string) => unknown;

function besideIt(key: string, sibling: Sibling): Holder | undefined {
  if (/^(?:string)?data$/i.test(key) && sibling("kind") === "Secret")
    return { name: key, secrecy: "sure", isBag: true };
  if (!/^value$/i.test(key)) return undefined;

  // Environments and headers often come as a list of `{ name, value }`.
  const name = NAME_FIELDS.map(sibling).find((each) => typeof each === "string") ?? "";
  const secrecy = sibling("Type") === "SecureString" ? "sure" : secrecyOf(name);
  return secrecy && { name, secrecy };
}

/** What makes a field secret: its own name, one beside it, or that of the object it is in. */
export function holderOf(key: string, sibling: Sibling, outer?: Holder): Holder | undefined {
  const secrecy = secrecyOf(key);
  if (outer?.isBag || (outer && /^(?:value|default|old|new|from|to)$/i.test(key))) return outer;
  if (secrecy) return { name: key, secrecy };

  try {
    // Of `credentials: { user, region, code }`, only what looks like a secret is one.
    const isInside = outer && outer.secrecy !== "remote" && !/(?:id|name|address|arn)$/i.test(key);
    return besideIt(key, sibling) ?? (isInside ? { name: key, secrecy: "possible" } : undefined);
  } catch {
    return undefined;
  }
}

/** Whether a field's whole value is a secret. A number is one only as a PIN would be. */
export function isSecretField(value: string | number, holder: Holder | undefined): boolean {
  if (!holder || (typeof value === "number" && String(value).length < 4)) return false;
  return isSecretValue(holder.name, String(value), holder.secrecy);
}

/** A string or number of structured data, masked whole or in parts. */
export function maskedField(
  value: string | number,
  holder: Holder | undefined,
  options: RedactOptions | undefined,
): string | number {
  if (isSecretField(value, holder) && (!options?.isRequest || isOneWord(String(value)))) {
    const isMask = String(value).replace(/ #\d\d*/, "") === (options?.mask ?? DEFAULT_MASK);
    return isMask ? value : maskFor(String(value), options);
  }

  const text = String(value);
  const shown = typeof value === "string" || options?.known?.size() ? redact(text, options) : text;
  return shown === text ? value : shown;
}
