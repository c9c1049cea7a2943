import type { ActivityEvent } from "@stepfold/core";
import { isBlank } from "@stepfold/core/internal";

type Delta = Extract<ActivityEvent, { delta: string }> & {
  readonly id?: string;
  readonly callId?: string;
  readonly parentId?: string;
};

function isDelta(event: ActivityEvent): event is Delta {
  return "delta" in event;
}

/** Of a run of deltas, only the times up to the first visible character count. */
function joins(first: Delta, next: Delta): boolean {
  return (
    first.type === next.type &&
    first.id === next.id &&
    first.callId === next.callId &&
    first.parentId === next.parentId &&
    first.turnId === next.turnId &&
    (first.at === next.at || !isBlank(first.delta))
  );
}

/** Collects events with their lines. Nobody watches a file stream, so it joins runs of deltas. */
export class EventQueue {
  private entries: { readonly event: ActivityEvent; readonly line: number }[] = [];
  private run: { readonly first: Delta; readonly line: number; texts: string[] } | undefined;

  push(event: ActivityEvent, line: number): void {
    if (isDelta(event) && this.run && joins(this.run.first, event)) {
      this.run.texts.push(event.delta);
      return;
    }

    this.endRun();
    if (isDelta(event)) this.run = { first: event, line, texts: [event.delta] };
    else this.entries.push({ event, line });
  }

  take() {
    this.endRun();
    const { entries } = this;
    this.entries = [];
    return entries;
  }

  private endRun(): void {
    if (!this.run) return;
    const { first, line, texts } = this.run;
    this.entries.push({ event: { ...first, delta: texts.join("") }, line });
    this.run = undefined;
  }
}
