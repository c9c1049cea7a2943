/**
 * Gives a switch that has `onLeave` called when the page is hidden or left. Turn it on only while
 * something is unsaved, so that an idle store can be collected.
 */
export function watchLeaving(onLeave: () => void): (isOn: boolean) => void {
  function listener(event: Event): void {
    if (event.type !== "visibilitychange" || document.visibilityState === "hidden") onLeave();
  }

  return (isOn) => {
    if (typeof document === "undefined") return;
    const method = isOn ? "addEventListener" : "removeEventListener";
    document[method]("visibilitychange", listener);
    window[method]("pagehide", listener);
    // A browser may drop a write that begins as the page goes. This one comes before the next is fetched.
    window[method]("beforeunload", listener);
  };
}
