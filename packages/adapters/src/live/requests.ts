import { answerError, notWaitingError } from "@stepfold/core/internal";
import { statusEnding } from "../input/stream/failures.ts";
import { asFields, asText } from "../writer/fields.ts";

/** Where a connection's server is. */
export type ServerOptions = {
  readonly url: string;
  /** Wrap `fetch` to add headers or a time limit. */
  readonly fetch?: (url: string, init: RequestInit) => Promise<Response>;
};

/** The status of a request that has been answered or cancelled somewhere else. */
export const GONE = 410;

export const goneError = () => Object.assign(notWaitingError(), { status: GONE });

export const isGone = (error: unknown) => asFields(error)["status"] === GONE;

export const messageOf = (error: unknown) => asText(asFields(error)["message"]) ?? String(error);

/** For a failure that came before an answer could set out. */
export function unsentError(cause: unknown): Error {
  return Object.assign(answerError("unreachable", messageOf(cause)), { cause });
}

/** An error with the server's own words, and the status that `mayHaveArrived` goes by. */
export function statusError(status: number, body: string): Error {
  return Object.assign(new Error(statusEnding(status, body).message), { status });
}

/** Gives the response, or throws for a failing status. */
export async function accepted(response: Response): Promise<Response> {
  if (response.ok) return response;
  if (response.status === GONE) throw goneError();
  throw statusError(response.status, await response.text().catch(() => ""));
}

/** A POST of JSON, or without a body a GET. */
export function request(
  { url, fetch: send = fetch }: ServerOptions,
  signal: AbortSignal,
  body?: unknown,
): Promise<Response> {
  if (body === undefined) return send(url, { signal, cache: "no-store" });
  const headers = { "content-type": "application/json" };
  return send(url, { signal, method: "POST", headers, body: JSON.stringify(body) });
}
