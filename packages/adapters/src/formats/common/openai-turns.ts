import type { ActivityEvent, Turn } from "@stepfold/core";
import { digest, endedQuietly } from "@stepfold/core/internal";
import type { AdapterOptions } from "../../writer/adapter.ts";
import { AwaitedCalls } from "../../writer/awaited-calls.ts";
import { userContent } from "./content-parts.ts";
import { asAmount, asFields, asNumber, asText, asTime, type Fields } from "../../writer/fields.ts";
import type { Ending } from "../../writer/turn-tracker.ts";

// What Chat Completions and Responses share.

/** What both of OpenAI's adapters take. */
export type OpenAiOptions = AdapterOptions & {
  /** The session so far, for an adapter that takes over from another: `store.turns(sessionId)`. */
  readonly turns?: readonly Turn[];
};

/**
 * Makes turns of model calls, between which the host runs tools. No event names its turn, so a
 * turn that the host began, or another adapter did, is continued.
 */
export class OpenAiTurns {
  private state: "ended" | "running" | "waiting" = "ended";
  private hasReply = false;
  private userMessages = 0;
  /** Calls without a result: of the latest model call, and of those before it. */
  private readonly latest = new Set<string>();
  private readonly earlier = new Set<string>();
  private readonly awaited = new AwaitedCalls();

  constructor(turns: readonly Turn[] = []) {
    const last = turns.at(-1);
    if (last?.status !== "waiting") return;

    this.state = "waiting";
    for (const item of last.items)
      if (item.type === "tool" && item.status === "pending") this.expectResult(item.callId);
  }

  get isRunning(): boolean {
    return this.state === "running";
  }

  addUser(events: ActivityEvent[], content: unknown, id?: string): void {
    if (this.state === "waiting" || (this.isRunning && this.hasReply))
      this.end(events, { reason: "interrupted" });
    this.open(events);

    const message = userContent(content);
    id ??= `user-${++this.userMessages}-${digest(message.text.slice(0, 100))}`;
    events.push({ type: "user", id, ...message });
  }

  startModelCall(events: ActivityEvent[], model?: string, seconds?: unknown): void {
    this.open(events, timeOf(seconds));
    for (const callId of this.latest) this.earlier.add(callId);
    this.latest.clear();
    this.hasReply = true;
    events.push({ type: "iteration", model });
  }

  expectResult(callId: string): void {
    if (this.awaited.start(callId)) this.latest.add(callId);
  }

  addResult(events: ActivityEvent[], result: ActivityEvent & { callId?: string }): void {
    this.open(events);
    const { callId } = result;
    if (callId !== undefined) {
      this.awaited.end(callId);
      this.latest.delete(callId);
      this.earlier.delete(callId);
    }
    events.push(result);
  }

  /** With `waits`, the user has been asked something. */
  end(events: ActivityEvent[], ending: Ending, seconds?: unknown, waits = false): void {
    if (this.state === "ended") events.push({ type: "turn-start" });

    // The model went on, so the host ran these. Left pending, they would keep the turn waiting.
    if (endedQuietly(ending.reason))
      for (const callId of this.earlier)
        events.push({ type: "tool-update", callId, status: "running" });
    this.earlier.clear();

    events.push({ type: "turn-end", ...ending, at: timeOf(seconds) });
    const isWaiting = endedQuietly(ending.reason) && (waits || this.latest.size > 0);
    this.state = isWaiting ? "waiting" : "ended";
    if (isWaiting) return;

    this.latest.clear();
    this.awaited.clear();
    this.hasReply = false;
  }

  private open(events: ActivityEvent[], at?: number): void {
    if (this.state !== "running") events.push({ type: "turn-start", at });
    this.state = "running";
  }
}

function timeOf(seconds: unknown): number | undefined {
  return asTime(seconds, "s") || undefined;
}

/** Both APIs count cached tokens as input. */
export function usageEvent(usage: Fields): ActivityEvent {
  const details = asFields(usage["prompt_tokens_details"] ?? usage["input_tokens_details"]);
  const input = asAmount(usage["prompt_tokens"] ?? usage["input_tokens"]);
  const read = asAmount(
    details["cached_tokens"] ?? usage["prompt_cache_hit_tokens"] ?? usage["cached_tokens"],
  );
  const written = asAmount(details["cache_write_tokens"] ?? usage["cache_creation_input_tokens"]);

  return {
    type: "usage",
    inputTokens: input && Math.max(0, input - (read ?? 0) - (written ?? 0)),
    outputTokens: asAmount(usage["completion_tokens"] ?? usage["output_tokens"]),
    cacheReadTokens: read,
    cacheWriteTokens: written,
    cost: asAmount(asFields(usage["cost"])["total_cost"] ?? usage["cost"]),
  };
}

export function failureOf(error: unknown): Ending {
  const { code, type, status, message } = asFields(error);
  const kinds = [code, type, status].map((kind) => asText(kind) ?? String(asNumber(kind)));
  const isLimited = kinds.some((kind) => kind === "429" || kind.startsWith("rate_limit"));
  return { reason: isLimited ? "rate-limited" : "error", message: asText(message ?? error) };
}
