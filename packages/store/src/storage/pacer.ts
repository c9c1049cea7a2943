/** How long saving may hold the page at a time. */
const SLICE_MS = 8;

/** Spreads long work over several tasks. All of a store's sessions share one slice of each task. */
export function createPacer() {
  let slice: { readonly end: number; readonly over: Promise<void>; finish(): void } | undefined;
  let hurries = 0;

  function beginSlice() {
    // Unlike a timer, a message is not slowed down in a hidden tab.
    const { port1, port2 } = new MessageChannel();
    let finish = () => {};
    const over = new Promise<void>((resolve) => {
      finish = () => {
        port1.close();
        slice = undefined;
        resolve();
      };
    });
    port1.addEventListener("message", finish);
    port1.start();
    port2.postMessage(undefined);
    return { end: performance.now() + SLICE_MS, over, finish };
  }

  return {
    /** Something to wait for once this task's slice is used up, and until then nothing. */
    pause(): Promise<void> | undefined {
      if (hurries > 0) return undefined;
      slice ??= beginSlice();
      return performance.now() > slice.end ? slice.over : undefined;
    },

    /** The page may have no further task, so nothing pauses until `work` is done. */
    async hurry(work: () => Promise<void>): Promise<void> {
      hurries++;
      slice?.finish();
      await work().finally(() => hurries--);
    },
  };
}
