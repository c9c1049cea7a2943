import { redact, type RedactOptions } from "./redact.ts";
import { isSecretName } from "./secret-name.ts";

export function redactValue(value: unknown, options?: RedactOptions): unknown {
  try {
    const json = JSON.stringify(value ?? null, (key, item: unknown) => {
      if (typeof item !== "string") return typeof item === "bigint" ? String(item) : item;
      return isSecretName(key) ? (options?.mask ?? "[redacted]") : redact(item, options);
    });
    return JSON.parse(json);
  } catch {
    return "[unreadable]";
  }
}
