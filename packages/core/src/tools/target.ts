import { maskedLine, type Masking } from "../display/masked-text.ts";
import { maskFor } from "../secrets/scan.ts";
import { holderOf, isSecretField } from "../secrets/secret-field.ts";
import { ExactInteger } from "../timeline/exact-json.ts";
import type { ToolCall } from "../timeline/tool.ts";
import { isRecord, type Fields } from "../timeline/values.ts";
import { wordsOf } from "./name-words.ts";
import type { ToolAction } from "./wording.ts";

/** Each file that an `apply_patch` text names: what is done to it, and its path. */
export const PATCHED_FILE = /^\*\*\* (Add|Update|Delete) File: (..*)$/gm;

const SHELL_SCRIPT = /^(?:\/usr)?(?:\/bin\/)?(?:ba|z)?sh -l?c '([^'][^']*)'$/;

/** Some sources wrap a call's real arguments in one of these. */
const WRAPPERS = ["action", "operation"];

/** What a call acts on, whole and unmasked. */
export function findTarget(
  call: ToolCall,
  action: ToolAction,
  keys: readonly string[],
): string | undefined {
  const { input, changes } = call;
  const args = isRecord(input) ? input : {};

  for (const source of [args, ...WRAPPERS.map((key) => args[key]).filter(isRecord)]) {
    for (const key of keys) {
      const value = Object.hasOwn(source, key) ? source[key] : undefined;
      const text = action === "execute" ? commandText(value, key) : listText(value);
      if (text) return text;
    }
  }

  if (action === "edit") {
    const patch = [input, args["input"], args["patch"]].find((each) => typeof each === "string");
    const paths = [...(patch?.matchAll(PATCHED_FILE) ?? [])].map((match) => match[2]);
    if (paths.length > 0) return paths.join(", ");
  }
  if (changes?.length) return changes.map((change) => change.path).join(", ");
  return typeof input === "string" && action !== "other" ? input : undefined;
}

function isTextList(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((member) => typeof member === "string");
}

export function listText(value: unknown): string | undefined {
  if (isPlain(value) && typeof value !== "boolean") return String(value);
  return isTextList(value) ? value.join(", ") : undefined;
}

/** A list is several commands, or one command's words, of which a shell's script says the most. */
function commandText(value: unknown, key: string): string | undefined {
  // Only a script that is one quoted word is unwrapped, so that nothing can follow it unseen.
  if (typeof value === "string") return SHELL_SCRIPT.exec(value)?.[1] ?? value;
  if (!isTextList(value)) return listText(value);
  if (key === "commands") return value.join("\n");

  const [program = "", flag = "", script] = value;
  const isShell = /^(?:\/bin\/|\/usr\/bin\/)?(?:ba|z)?sh$/.test(program) && /^-l?c$/.test(flag);
  if (isShell && value.length === 3) return script;
  return value
    .map((word) =>
      /^(?!$)[\w@%+=:,./-]*$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`,
    )
    .join(" ");
}

/** What proves who someone is, though masking may not know it. It is never put on a row. */
const PRIVATE = /\b(?:pin|otp|cv[cv]|ssn|passcode|card number|(?:auth|verification) code)\b/;

/** An argument's name in lower-case words, or undefined where its value is not for a row. */
export function publicName(key: string): string | undefined {
  const words = wordsOf(key.slice(0, 80)).join(" ").toLowerCase();
  return PRIVATE.test(words) ? undefined : words;
}

/** Reads an own field, without calling a getter. */
export function fieldOf(fields: Fields, key: string): unknown {
  return Object.getOwnPropertyDescriptor(fields, key)?.value;
}

/** Whether masking would hide the whole of this argument, by its name or by one beside it. */
export function isSecretArgument(args: Fields, key: string, text: string): boolean {
  return isSecretField(
    text,
    holderOf(key, (name) => fieldOf(args, name)),
  );
}

/** The first few plain arguments, as `city: Oslo, days: 3`. */
export function summarizeArguments(value: unknown, masking: Masking): string {
  if (value === undefined || (typeof value === "object" && !isRecord(value))) return "";
  if (!isRecord(value)) return isPlain(value) ? maskedLine(String(value), masking) : "";

  const parts: string[] = [];
  for (const key of Object.keys(value).slice(0, 50)) {
    const field = fieldOf(value, key);
    if (!isPlain(field) || field === "" || publicName(key) === undefined) continue;

    const text = String(field);
    const isSecret =
      masking !== false && typeof field !== "boolean" && isSecretArgument(value, key, text);
    parts.push(
      `${maskedLine(key, masking)}: ${isSecret ? maskFor(text, masking) : maskedLine(text, masking)}`,
    );
    if (parts.length === 3) break;
  }
  return parts.join(", ");
}

export function isPlain(
  value: unknown,
): value is string | number | boolean | bigint | ExactInteger {
  return (
    value instanceof ExactInteger ||
    ["string", "number", "boolean", "bigint"].includes(typeof value)
  );
}
