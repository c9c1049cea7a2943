import { setImmediate as nextTask } from "node:timers/promises";

const SLICE_MS = 15;

/** For long work: await what it returns after each step, and requests are answered meanwhile. */
export function createBreaks(): () => Promise<void> | undefined {
  let since = performance.now();
  const rest = () => nextTask().then(() => void (since = performance.now()));
  return () => (performance.now() - since > SLICE_MS ? rest() : undefined);
}

/** When work that began at `start` and ends now may be done again, so that it takes a fifth of the time. */
export function restUntil(start: number): number {
  const now = performance.now();
  return now + (now - start) * 4;
}

/** Works through a queue, one member after another. A new queue takes the place of what still waits. */
export function createLane<Member>(work: (member: Member) => Promise<void>) {
  let queue: Member[] = [];
  let running: Promise<void> | undefined;

  async function drain(): Promise<void> {
    const pause = createBreaks();
    for (let member = queue.shift(); member; member = queue.shift()) {
      await work(member);
      await pause();
    }
  }

  return {
    take(due: Member[]): void {
      queue = due;
      running ??= drain().finally(() => (running = undefined));
    },
    idle: () => running,
  };
}
