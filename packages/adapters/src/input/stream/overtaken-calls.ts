import type { ActivityEvent, Turn } from "@stepfold/core";

/**
 * The calls that the host had yet to answer when a response began. If the model answers without a
 * word on one, it will get no result. An adapter made for this response cannot know of them.
 */
export class OvertakenCalls {
  private readonly callIds = new Set<string>();
  private readonly latest: () => Turn | undefined;
  private hasModelCall = false;

  constructor(latest: () => Turn | undefined) {
    this.latest = latest;
    for (const callId of this.pending()) this.callIds.add(callId);
  }

  private pending(): string[] {
    const items = this.latest()?.items ?? [];
    return items.flatMap((item) =>
      item.type === "tool" && item.status === "pending" ? item.callId : [],
    );
  }

  /** Gives the events, with those that end such calls ahead of the turn's ending. */
  settle(events: ActivityEvent[]): ActivityEvent[] {
    if (this.callIds.size === 0) return events;

    return events.flatMap((event) => {
      this.hasModelCall ||= event.type === "iteration";
      if ("callId" in event) this.callIds.delete(event.callId ?? "");
      if ("parentId" in event) this.callIds.delete(event.parentId ?? "");
      if (event.type !== "turn-end" || event.reason !== "completed" || !this.hasModelCall)
        return event;

      const left = this.pending().filter((callId) => this.callIds.delete(callId));
      const ends = left.map((callId): ActivityEvent => ({
        type: "tool-end",
        callId,
        status: "interrupted",
      }));
      return [...ends, event];
    });
  }
}
