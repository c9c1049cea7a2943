import { keeperAround } from "../../headless/scrolling/scroll-keeper.ts";
import { listen } from "../../headless/rendering/listen.ts";
import { elementsOf, MORE, rangesIn } from "./page-text.ts";
import type { Hit } from "./search.ts";

/** More highlights than this tell the reader nothing, and slow the page. */
const MAX_RANGES = 5000;

/** While text streams, the least time between two paintings of all the matches. */
const REPAINT_MS = 120;

/** How often "Show more" is pressed for one hit. Beyond that, drawing it would stall the page. */
const MAX_PRESSES = 100;

/** For how many frames a hit is kept in view while the page settles around it. */
const HELD_FRAMES = 20;

const CHANGES = { childList: true, characterData: true, subtree: true };

/** Paints ranges under a name, beside those of any other conversation. Returns how to undo it. */
function paint(name: string, ranges: readonly AbstractRange[], priority: number): () => void {
  if (typeof Highlight === "undefined") return () => {};

  const highlight = CSS.highlights.get(name) ?? new Highlight();
  highlight.priority = priority;
  for (const range of ranges) highlight.add(range);
  CSS.highlights.set(name, highlight);

  return () => {
    for (const range of ranges) highlight.delete(range);
    if (highlight.size === 0) CSS.highlights.delete(name);
  };
}

/** Highlights every match that is drawn, as the page changes. Returns how to undo it. */
export function highlightMatches(viewport: HTMLElement, pattern: RegExp): () => void {
  let erase: (() => void) | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let rest = REPAINT_MS;

  function repaint(): void {
    const began = performance.now();
    timer = undefined;
    erase?.();
    // A short conversation is mounted whole, so only the turns near the view are read.
    const { top, bottom, height } = viewport.getBoundingClientRect();
    const near = [...viewport.querySelectorAll('[data-sf="turn"]')].filter((turn) => {
      const box = turn.getBoundingClientRect();
      return box.bottom > top - 2 * height && box.top < bottom + 2 * height;
    });
    erase = paint("sf-match", rangesIn(near, pattern, MAX_RANGES), 0);
    rest = Math.max(REPAINT_MS, (performance.now() - began) * 5);
  }
  const later = () => void (timer ??= setTimeout(repaint, rest));

  const observer = new MutationObserver(later);
  observer.observe(viewport, CHANGES);
  viewport.addEventListener("scroll", later, { passive: true });
  timer = setTimeout(repaint);

  return () => {
    observer.disconnect();
    viewport.removeEventListener("scroll", later);
    clearTimeout(timer);
    erase?.();
  };
}

function measurable(found: StaticRange): Range {
  const range = new Range();
  range.setStart(found.startContainer, found.startOffset);
  range.setEnd(found.endContainer, found.endOffset);
  return range;
}

/** The "Show more" that hides a hit, or hides matches that come before it. */
function moreFor(elements: readonly Element[], range: Range | undefined): HTMLElement | undefined {
  const buttons = elements.flatMap((element) => [...element.querySelectorAll<HTMLElement>(MORE)]);

  return buttons.findLast((button) => {
    if (!range || range.comparePoint(button, 0) < 0) return true;
    // A terminal that shows its end leaves out its start, and a table the end of each row.
    const line = button.parentElement;
    const isForColumns = !!line?.parentElement?.querySelector(
      ":scope > * .sf-records th:nth-child(12)",
    );
    return isForColumns || !!line?.previousElementSibling?.matches("[data-end]");
  });
}

/** The "Show all" of a cap on height that the range lies under. */
function capOver(range: Range): HTMLElement | null | undefined {
  const clamp = range.startContainer.parentElement?.closest('[data-clamp="cut"]');
  const frame = clamp?.firstElementChild?.getBoundingClientRect();
  const { top, bottom, height } = range.getBoundingClientRect();
  // The edge that is cut fades out, and a terminal may be cut at its top.
  const margin = 2 * height;
  const isCutAbove = !!clamp?.matches("[data-end] > :has(samp)");
  const isHidden =
    frame && (isCutAbove ? top < frame.top + margin : bottom > frame.bottom - margin);
  return isHidden ? clamp?.querySelector<HTMLElement>(":scope > button") : undefined;
}

/** Scrolls wide code, tables and cut lines to a range. Returns those that the user cannot scroll back. */
function scrollSideways(range: Range, viewport: Element): Element[] {
  const cut: Element[] = [];

  for (
    let box = range.startContainer.parentElement;
    box && box !== viewport;
    box = box.parentElement
  ) {
    const { left, right } = range.getBoundingClientRect();
    const frame = box.getBoundingClientRect();
    if (box.scrollWidth <= box.clientWidth || (left >= frame.left && right <= frame.right))
      continue;

    box.scrollLeft += (left + right - frame.left - frame.right) / 2;
    if (getComputedStyle(box).overflowX === "hidden") cut.push(box);
  }
  return cut;
}

/**
 * Scrolls to a hit. The last hit's place closes only once it is out of view, which may move this
 * one, so it is held for a moment, or until the user acts. Returns how to let go of it.
 */
function bringIntoView(viewport: HTMLElement, target: Element | Range): () => void {
  // A hit near the end must not be carried off by a stream.
  const reveal = () => keeperAround(viewport)?.reveal(target, { mayFollow: false });
  let framesLeft = HELD_FRAMES;
  let frame = requestAnimationFrame(function hold() {
    const { top, bottom, height } = target.getBoundingClientRect();
    const view = viewport.getBoundingClientRect();
    if (height > 0 && height < view.height && (top < view.top || bottom > view.bottom)) reveal();
    if (--framesLeft > 0) frame = requestAnimationFrame(hold);
  });
  reveal();

  const stop = () => cancelAnimationFrame(frame);
  const unlisten = listen(viewport, ["wheel", "pointerdown", "keydown"], stop);
  return () => {
    stop();
    unlisten();
  };
}

/**
 * Highlights a hit and brings it into view, without changing the page's text or its selection. It
 * presses "Show more" and "Show all" as a reader would, so what they show stays when find closes.
 * A hit that is not drawn, as in a host's own view, gets its row marked. Returns how to undo it.
 */
export function showHit(
  viewport: HTMLElement,
  { place, nth, count }: Hit,
  pattern: RegExp | undefined,
): () => void {
  let erase: (() => void) | undefined;
  let marked: Element | null | undefined;
  let cut: Element[] = [];
  let shown: "row" | "text" | undefined;
  let letGo: (() => void) | undefined;
  let presses = 0;
  let frame = 0;

  function update(): void {
    frame = 0;
    const elements = elementsOf(viewport, place);
    const ranges = pattern ? rangesIn(elements, pattern) : [];
    const found = ranges[nth];
    const range = found && measurable(found);

    if (pattern && shown !== "text" && presses < MAX_PRESSES) {
      const more = ranges.length < count ? moreFor(elements, range) : undefined;
      const button = more ?? (range && capOver(range));
      if (button) {
        presses++;
        button.click();
        return later();
      }
    }

    const current = range?.getClientRects().length ? range : undefined;
    erase?.();
    erase = paint("sf-current", current ? [current] : [], 1);
    marked?.removeAttribute("data-found");
    marked = elements.length > 1 ? elements[0]?.parentElement : elements[0];
    marked?.setAttribute(
      "data-found",
      current && typeof Highlight !== "undefined" ? "text" : "whole",
    );

    const target = current ?? marked;
    if (!target || shown === "text" || (shown && !current)) return;
    shown = current ? "text" : "row";
    if (current) cut = scrollSideways(current, viewport);
    letGo?.();
    letGo = bringIntoView(viewport, target);
  }

  function later(): void {
    frame ||= requestAnimationFrame(update);
  }

  // Details and highlighted code may arrive later, and replace the nodes that the range is on.
  const observer = new MutationObserver(later);
  observer.observe(
    viewport.querySelector(`[data-member="${CSS.escape(place.turnId)}"]`) ?? viewport,
    CHANGES,
  );
  later();

  return () => {
    observer.disconnect();
    cancelAnimationFrame(frame);
    letGo?.();
    marked?.removeAttribute("data-found");
    for (const box of cut) box.scrollLeft = 0;
    erase?.();
  };
}
