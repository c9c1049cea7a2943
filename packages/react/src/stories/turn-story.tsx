import type { ActivityEvent } from "@stepfold/core";
import { Activity } from "../index.ts";
import { turnOf } from "./sample-run.ts";

/** A story that draws the turn that some events make. */
export function turnStory(...events: ActivityEvent[]) {
  return { render: () => <Activity sessionId="story" turn={turnOf(events)} /> };
}

export const done: ActivityEvent = { type: "turn-end", reason: "completed" };
