import { flushSync } from "react-dom";
import { ARRIVAL_MS } from "../headless/approvals/arrival.ts";

// A card takes no answer until its timer has run. The timers are noted here, to be run early.
const waits = new Map();
const { setTimeout: set, clearTimeout: clear } = globalThis;

globalThis.setTimeout = (callback, delay, ...rest) => {
  const timer = set(callback, delay, ...rest);
  if (delay === ARRIVAL_MS) waits.set(timer, callback);
  return timer;
};

globalThis.clearTimeout = (timer) => {
  waits.delete(timer);
  clear(timer);
};

/** Lets the cards that are on the page take an answer now, as if they had been there a while. */
export function skipArrival() {
  globalThis.IS_REACT_ACT_ENVIRONMENT = false;
  // A card that has only just been drawn sets its timer as this first flush runs its effects.
  flushSync(() => {});
  flushSync(() => waits.forEach((callback) => callback()));
}
