import { keeperAround } from "../../headless/scrolling/scroll-keeper.ts";

const SWITCHERS = '[data-sf="versions"]';

/** A host that has shown no other version after this long is not going to. */
const PATIENCE_MS = 10_000;

/**
 * Each version is a turn of its own, so a switcher that is pressed is replaced, perhaps in a list
 * that is the host's. This holds the view still until then, and gives the focus to the same button
 * of the switcher that takes its place. Returns how to stop waiting.
 */
export function handOver(switcher: Element, step: number): () => void {
  const page = switcher.ownerDocument;
  const root = switcher.closest('[data-sf="viewport"]') ?? page.body;
  const known = new Set(root.querySelectorAll(SWITCHERS));
  const shown = switcher.getAttribute("data-index");
  const resume = keeperAround(switcher)?.pause();

  const observer = new MutationObserver(() => {
    if (switcher.isConnected) return switcher.getAttribute("data-index") !== shown && stop();

    const heir = [...root.querySelectorAll(SWITCHERS)].find((each) => !known.has(each));
    if (!heir) return undefined;
    if (page.activeElement === page.body)
      heir.querySelector<HTMLElement>(`[data-step="${step}"]`)?.focus({ preventScroll: true });
    return stop();
  });
  const timer = setTimeout(stop, PATIENCE_MS);

  function stop(): void {
    observer.disconnect();
    clearTimeout(timer);
    resume?.();
  }

  observer.observe(root, { subtree: true, childList: true, attributeFilter: ["data-index"] });
  return stop;
}
