import type { ActivityEvent, Diagnostic, Turn } from "@stepfold/core";
import { isBrokenConnection } from "@stepfold/core/internal";
import type { Adapter } from "../../writer/adapter.ts";
import { createFramer } from "../framing/framer.ts";
import { asFields } from "../../writer/fields.ts";
import { statusEnding, thrownEnding } from "./failures.ts";
import type { Ending } from "../../writer/turn-tracker.ts";
import { OvertakenCalls } from "./overtaken-calls.ts";
import { piecesOf, unlessAborted, type Pieces } from "./pieces.ts";

/** UTF-8 bytes and strings are read as server-sent events, JSON Lines or JSON. All else is a record. */
export type StreamSource = Response | ReadableStream<unknown> | AsyncIterable<unknown>;

/** What `readStream` takes. */
export type ReadStreamOptions = {
  /** The adapter for the source's format. */
  readonly adapter: Adapter;
  /** An activity store, or anything else that takes events. */
  readonly store: {
    dispatch(sessionId: string, events: ActivityEvent[]): void;
    turns?(sessionId: string): readonly Turn[];
  };
  readonly sessionId: string;
  /** Stops the reading, and ends the turn as cancelled. Give it to `fetch` too. */
  readonly signal?: AbortSignal;
  /** Hears of each line that was skipped because it is not JSON. */
  readonly onDiagnostic?: (diagnostic: Diagnostic) => void;
};

const NOTHING_READ: Ending = { reason: "error" };
const UNREADABLE = { type: "notice", level: "error", kind: "unreadable", text: "" } as const;

/** These may follow the end of a turn without making it run again. */
const AFTERWORDS = new Set<ActivityEvent["type"]>(["usage", "notice", "upsert", "remove"]);

/**
 * Reads a live response into a store. It resolves when the source has ended, however it ended: an
 * abort, a dropped connection or a failing status ends the turn with that reason.
 */
export async function readStream(
  source: StreamSource | PromiseLike<StreamSource>,
  { adapter, store, sessionId, signal, onDiagnostic }: ReadStreamOptions,
): Promise<void> {
  let batch: ActivityEvent[] = [];
  let phase: "unheard" | "open" | "ended" = "unheard";
  const overtaken = new OvertakenCalls(() => store.turns?.(sessionId).at(-1));

  function onRecord(record: unknown): void {
    for (const event of adapter.push(record)) {
      batch.push(event);
      if (event.type === "turn-end") phase = "ended";
      else if (phase === "unheard" || !AFTERWORDS.has(event.type)) phase = "open";
    }
  }

  const decoder = new TextDecoder();
  const framer = createFramer({
    onRecord,
    onDiagnostic: (diagnostic) => onDiagnostic?.({ ...diagnostic, sessionId }),
    framings: adapter.framing && [adapter.framing],
  });

  function onPiece(piece: unknown): void {
    if (piece instanceof Uint8Array) framer.push(decoder.decode(piece, { stream: true }));
    else if (typeof piece === "string") framer.push(piece);
    else onRecord(piece);

    if (batch.length > 0) store.dispatch(sessionId, overtaken.settle(batch));
    batch = [];
  }

  /** What is known about the transport outranks the ending that the adapter would infer. */
  function lastEvents(failure: Ending | undefined): ActivityEvent[] {
    const held = adapter.end();
    const isUnheard = phase === "unheard";
    const isSilent = isUnheard && held.every(({ type }) => type === "turn-end");

    const ending = failure ?? (isSilent ? NOTHING_READ : undefined);
    if (!ending || (phase === "ended" && ending.reason === "interrupted")) return held;

    const inferred = held.findLast(({ type }) => type === "turn-end");
    const events = held.filter((event) => event !== inferred);

    // A request that fails must not mark the turn before it.
    if (isSilent && !inferred) events.push({ type: "turn-start" });
    if (ending === NOTHING_READ) events.push({ ...UNREADABLE, turnId: inferred?.turnId });
    return [...events, { type: "turn-end", turnId: inferred?.turnId, ...ending }];
  }

  const failure = await consume(source, signal, onPiece);
  if (failure === "no-content") return;

  if (!signal?.aborted) framer.end();
  const events = [...batch, ...lastEvents(failure)];
  if (events.length > 0) store.dispatch(sessionId, overtaken.settle(events));
}

function isResponse(source: StreamSource): source is Response {
  return "ok" in source && "body" in source;
}

/** Hands on each piece, and gives the reason if the source did not end cleanly. */
async function consume(
  pending: StreamSource | PromiseLike<StreamSource>,
  signal: AbortSignal | undefined,
  onPiece: (piece: unknown) => void,
): Promise<Ending | "no-content" | undefined> {
  function endingOf(error: unknown, dropped: boolean): Ending {
    if (!signal?.aborted) return thrownEnding(error, dropped);
    return { reason: asFields(signal.reason)["name"] === "TimeoutError" ? "timeout" : "cancelled" };
  }

  let pieces: Pieces;
  let isBody = false;
  try {
    const source = await unlessAborted(pending, signal);
    if (!isResponse(source)) {
      pieces = piecesOf(source);
    } else if (!source.ok) {
      const body = source.text().catch(() => "");
      return statusEnding(source.status, await unlessAborted(body, signal));
    } else if (source.body) {
      pieces = piecesOf(source.body);
      isBody = true;
    } else {
      return source.status === 204 ? "no-content" : undefined;
    }
  } catch (error) {
    return endingOf(error, false);
  }

  try {
    for (;;) {
      const step = await unlessAborted(pieces.next(), signal).catch((error: unknown) =>
        endingOf(error, isBody || isBrokenConnection(error)),
      );
      if ("reason" in step) return step;
      if (step.done) return undefined;
      onPiece(step.value);
    }
  } finally {
    pieces.close();
  }
}
