import type { ApprovalAnswer } from "@stepfold/core";
import { createActivityStore, nameFromTitle } from "@stepfold/store";
import { opening, whenAllowed, whenDenied } from "./sample-run.ts";

export const SESSION = "demo";

/** Plays the scripted run into a real store, and branches on the user's answer. */
export function createPlayer() {
  const store = createActivityStore({
    // The delay stands in for a model's, so that a name can be seen to arrive.
    nameTopic: (context) =>
      new Promise((resolve) => setTimeout(resolve, 600, nameFromTitle(context))),
  });

  const listeners = new Set<() => void>();
  let steps = [...opening];
  let isPlaying = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function schedule(): void {
    clearTimeout(timer);
    const [next] = steps;
    if (isPlaying && next) timer = setTimeout(advance, next[0]);
    for (const listener of listeners) listener();
  }

  function advance(): void {
    const step = steps.shift();
    if (step) store.dispatch(SESSION, step[1]);
    schedule();
  }

  function play(playing: boolean): void {
    isPlaying = playing;
    schedule();
  }

  return {
    store,
    play,
    state: () => (steps.length === 0 ? "idle" : isPlaying ? "playing" : "paused"),

    subscribe: (listener: () => void) => {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },

    /** Goes on to the next thing that can be seen, taking a run of deltas as one step. */
    step: () => {
      play(false);
      while (steps[0]?.[1].type === "iteration" || steps[0]?.[1].type === "turn-start") advance();

      const type = steps[0]?.[1].type;
      do advance();
      while (type?.endsWith("-delta") && steps[0]?.[1].type === type);
    },

    onApproval: ({ decision }: ApprovalAnswer) => {
      steps = decision === "cancel" ? [] : [...(decision === "allow" ? whenAllowed : whenDenied)];
      schedule();
    },
  };
}
