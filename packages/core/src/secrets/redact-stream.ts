import { redact, type RedactOptions } from "./redact.ts";

export function createStreamRedactor(
  options?: RedactOptions,
): (text: string, streaming: boolean) => string {
  return (text) => redact(text, options);
}
