import { createAiSdkAdapter } from "@stepfold/adapters";
import type { ActivityEvent, ApprovalAnswer } from "@stepfold/core";
import { createActivityStore } from "@stepfold/store";
import { ending, opening, request } from "./script.ts";

export const SESSION = "demo";

/** Plays the script through the AI SDK's adapter into a store, and branches on the user's answer. */
export function createPlayer() {
  const store = createActivityStore();
  const adapter = createAiSdkAdapter();
  const listeners = new Set<() => void>();
  let steps = [...opening];
  let timer: ReturnType<typeof setTimeout> | undefined;

  // The run has a clock of its own, which stands still during a pause.
  let clock = Date.now();
  let playingSince: number | undefined;
  let lastStepAt = clock;
  const now = () => clock + (playingSince === undefined ? 0 : Date.now() - playingSince);

  function dispatch(events: readonly ActivityEvent[]): void {
    lastStepAt = now();
    store.dispatch(
      SESSION,
      events.map((event) => ({ ...event, at: lastStepAt })),
    );
  }

  const untilNext = () => Math.max(0, lastStepAt + (steps[0]?.[0] ?? 0) - now());

  function schedule(): void {
    clearTimeout(timer);
    if (playingSince !== undefined && steps.length > 0) timer = setTimeout(advance, untilNext());
    for (const listener of listeners) listener();
  }

  function advance(): void {
    clock += untilNext();
    do dispatch(adapter.push(steps.shift()?.[1]));
    while (steps[0]?.[0] === 0);
    schedule();
  }

  function play(playing: boolean): void {
    clock = now();
    playingSince = playing ? Date.now() : undefined;
    schedule();
  }

  dispatch(adapter.push({ id: "u", role: "user", parts: [{ type: "text", text: request }] }));

  return {
    store,
    now,
    play,
    state: () => (steps.length === 0 ? "idle" : playingSince === undefined ? "paused" : "playing"),

    subscribe: (listener: () => void) => {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },

    /** Goes on to the next thing that can be seen, taking a whole text as one step. */
    step: () => {
      play(false);
      do advance();
      while (/-(?:delta|end)$/.test(steps[0]?.[1].type ?? ""));
    },

    onApproval: ({ decision, approved }: ApprovalAnswer) => {
      if (decision === "cancel") return dispatch([{ type: "turn-end", reason: "cancelled" }]);
      steps = ending(approved);
      advance();
    },
  };
}
