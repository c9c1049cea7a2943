/** A sample that is live, with times counted from 0, has been running since 1970. */
export function checkTimes({ canvasElement }: { canvasElement: HTMLElement }): void {
  if (import.meta.env.MODE !== "test") return;

  const [absurd] = /\d+ years?\b.*/.exec(canvasElement.innerText) ?? [];
  if (absurd) throw new Error(`The story shows a duration of "${absurd}".`);
}
