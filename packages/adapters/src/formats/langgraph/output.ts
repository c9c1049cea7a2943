import type { ActivityEvent, Usage } from "@stepfold/core";

const FIGURES = ["inputTokens", "outputTokens", "cacheReadTokens", "cacheWriteTokens"] as const;

export function addedUsage(base: Usage, more: Usage, sign = 1): Usage {
  const sum: { -readonly [Key in keyof Usage]: Usage[Key] } = { ...base };
  for (const key of FIGURES) {
    const figure = more[key];
    if (figure !== undefined) sum[key] = (base[key] ?? 0) + sign * figure;
  }
  return sum;
}

/**
 * Collects events for the current turn. A turn has the id of the user's message. Where the stream
 * mode does not show that message, events go to the latest turn, whoever began it.
 */
export class Output {
  readonly events: ActivityEvent[] = [];
  turnId: string | undefined;
  /** The time of the record at hand. */
  at: number | undefined;
  isRunning = false;
  private iterations = 0;
  private usage: Usage = {};

  /** Its first event starts it. No `turn-start` is sent, which would reopen a turn of the past. */
  beginTurn(turnId: string | undefined): void {
    this.turnId = turnId;
    this.iterations = 0;
    this.usage = {};
    this.isRunning = true;
  }

  run(): void {
    const { turnId, at } = this;
    if (this.isRunning) return;

    this.isRunning = true;
    this.events.push({ type: "turn-start", turnId, at });
  }

  add(event: ActivityEvent): void {
    const { turnId, at } = this;
    this.run();
    this.events.push(turnId === undefined && at === undefined ? event : { turnId, at, ...event });
  }

  // State repeats a turn from its start, so a turn that was seen from there reports totals.

  addIteration(model: string | undefined): void {
    const count = this.turnId === undefined ? undefined : ++this.iterations;
    this.add({ type: "iteration", count, model });
  }

  addUsage(change: Usage, model: string | undefined): void {
    const total = this.turnId !== undefined;
    this.usage = addedUsage(this.usage, change);

    const figures = Object.entries(total ? this.usage : change);
    const known = Object.fromEntries(figures.filter(([, figure]) => Number(figure) >= 0));
    this.add({ type: "usage", total, model, ...known });
  }
}
