/** A hidden tab gets no frames, and a server has none. */
const FALLBACK_MS = 100;

/** Gives a function that has `work` run once, in the next frame, however often it is called. */
export function oncePerFrame(work: () => void): () => void {
  let scheduled = false;

  return () => {
    if (scheduled) return;
    scheduled = true;

    const hasFrames = typeof requestAnimationFrame === "function";
    const frame = hasFrames ? requestAnimationFrame(run) : undefined;
    const timer = setTimeout(run, hasFrames ? FALLBACK_MS : 16);

    function run(): void {
      if (frame !== undefined) cancelAnimationFrame(frame);
      clearTimeout(timer);
      scheduled = false;
      work();
    }
  };
}
