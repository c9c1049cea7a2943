import { redact, type RedactOptions } from "./redact.ts";

export function redactHead(
  text: string,
  limit: number,
  options?: RedactOptions,
): { text: string; cut: boolean } {
  const masked = redact(text, options);
  if (masked.length <= limit) return { text: masked, cut: false };
  return { text: masked.slice(0, limit).replace(/[\ud800-\udbff]$/, ""), cut: true };
}
