/** Resolves when no other task is waiting, so work that React has put off is done by then. */
const drained = () => scheduler.postTask(() => {}, { priority: "background" });

/** Resolves once what has been asked for is rendered and painted. */
export async function painted(): Promise<void> {
  await drained();
  await new Promise(requestAnimationFrame);
  await drained();
}

/** Also leaves time for lazy chunks, and for measuring and drawing again. */
export async function settled(): Promise<void> {
  await painted();
  await new Promise((resolve) => setTimeout(resolve, 150));
  await painted();
  await painted();
}
