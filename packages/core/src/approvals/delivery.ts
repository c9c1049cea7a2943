import { asFields } from "../timeline/values.ts";

/** What browsers, Node and the providers' SDKs say when a connection breaks. */
const BROKEN_CONNECTION =
  /network|fetch|load failed|input stream|terminated|premature close|socket hang up|connection error|ECONNRESET/i;

export function isBrokenConnection(error: unknown): boolean {
  const { message, code } = asFields(error);
  return [message, code].some((text) => typeof text === "string" && BROKEN_CONNECTION.test(text));
}

/**
 * Whether a request that failed with this error may still have been acted on. A status in the 400s
 * is the server's refusal. One in the 500s proves nothing: a proxy sends it when the server behind
 * it dies in mid-call. Nor does a broken connection, which `fetch` reports in the same words
 * whether or not the request got through.
 */
export function mayHaveArrived(error: unknown): boolean {
  const { name, status, statusCode } = asFields(error);
  const code = status ?? statusCode;
  // 408 and 499 say that somebody gave up waiting, and 409 that it has come before.
  if (typeof code === "number") return code >= 500 || [408, 409, 499].includes(code);
  if (name === "AbortError" || name === "TimeoutError") return true;
  return name === "TypeError" && isBrokenConnection(error);
}
