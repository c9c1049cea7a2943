import { listen } from "../rendering/listen.ts";
import {
  bookmarkAt,
  firstIn,
  HOLD_MS,
  marksFrom,
  NEAR_END,
  offsetOf,
  pendingCardIn,
  positionOf,
  shiftOf,
  type Bookmark,
  type Mark,
} from "./anchor.ts";
import { createSelectionPause } from "./selection.ts";

/** However much closes, this much of the content stays in view. */
const MIN_IN_VIEW = 64;

/**
 * Owns a conversation's scroll position: it follows the end, or else holds what is being read still.
 *
 * `floor` is kept tall enough for the present position. The browser therefore never has to clamp it
 * when content shrinks, and any movement that was not made here is the user's own.
 */
export function createViewportKeeper(viewport: HTMLElement, floor: HTMLElement, content: Element) {
  const selection = createSelectionPause(content);
  let top = 0;
  let lastEnd = Infinity;
  let following = true;
  /** Blank room below the content, left by holding something still. Growth uses it up. */
  let slack = 0;
  let marks: Mark[] = [];
  let held:
    | { readonly element: Element; readonly timer: ReturnType<typeof setTimeout> }
    | undefined;
  /** Where to go once its turn is drawn, unless the user or the panel goes somewhere first. */
  let bookmark: Bookmark | undefined;
  let isAway = false;
  let onChange: ((isAway: boolean) => void) | undefined;

  const endOf = () => content.getBoundingClientRect().height - viewport.clientHeight;

  function release(): void {
    clearTimeout(held?.timer);
    held = undefined;
    bookmark = undefined;
  }

  function moveTo(position: number, end: number): void {
    const wanted = Math.max(
      0,
      Math.min(position, end + Math.max(0, viewport.clientHeight - MIN_IN_VIEW)),
    );
    floor.style.minBlockSize = `calc(100% + ${Math.round(wanted)}px)`;
    if (Math.abs(viewport.scrollTop - wanted) >= 0.5) viewport.scrollTop = wanted;

    top = viewport.scrollTop;
    slack = top > 0 ? Math.max(0, top - end) : 0;

    const follows = following && !selection.check();
    const view = viewport.getBoundingClientRect();
    const anchor =
      held?.element ??
      pendingCardIn(content, view) ??
      (follows ? undefined : firstIn(content, view));
    marks = marksFrom(anchor, content);

    // Even an unchanged state would have React render again after each delta.
    const wasAway = isAway;
    isAway = !follows && end - top > NEAR_END;
    if (isAway !== wasAway) onChange?.(isAway);
  }

  function settle(): void {
    // A hidden conversation has no position to keep.
    if (viewport.clientHeight === 0) return;

    const end = endOf();
    const scrolled = viewport.scrollTop - top;
    if (Math.abs(scrolled) >= 1) {
      release();
      top = viewport.scrollTop;
      // The end may have moved on since the user set out for it.
      const target = Math.min(end, lastEnd);
      following = top >= (scrolled > 0 ? target - NEAR_END : end - 1);
      slack = Math.min(slack, Math.max(0, top - end));
    }
    lastEnd = end;

    const marked = bookmark && positionOf(bookmark, content);
    if (marked !== undefined) {
      bookmark = undefined;
      following = false;
      return moveTo(Math.min(marked, end), end);
    }

    const still = top + shiftOf(marks, content);
    if (held || !following || selection.check()) return moveTo(still, end);

    // A pending card stays where it is as rows appear above it, even if that leaves room below.
    const hasCard =
      marks[0]?.element.isConnected === true && marks[0].element.hasAttribute("data-pending");
    moveTo(Math.max(end, hasCard ? still : Math.min(still, end + slack)), end);
  }

  function onClick({ target }: Event): void {
    const trigger = target instanceof Element ? target.closest("[aria-expanded]") : null;
    if (!trigger) return;

    settle();
    release();
    const opens = trigger.getAttribute("aria-expanded") === "false";
    // "Show all" sits under what it reveals, so there it is the text that stays put.
    const element = (opens && trigger.closest(".sf-clamp > button")?.parentElement) || trigger;

    const timer = setTimeout(() => {
      held = undefined;
      // Someone who opens a long panel is reading it, and must not be carried to its end.
      if (opens && endOf() - top > NEAR_END) following = false;
      settle();
    }, HOLD_MS);

    held = { element, timer };
    marks = marksFrom(element, content);
  }

  return {
    settle,

    /** The user has scrolled up from the end. */
    isAway: () => isAway,

    follow(): void {
      release();
      selection.dismiss();
      following = true;
      marks = [];
      moveTo(endOf(), endOf());
    },

    /**
     * Stops following while all that is below some point is replaced. The function that it returns
     * follows again, if the end is then in view.
     */
    pause(): () => void {
      settle();
      bookmark = undefined;
      following = false;
      let isOver = false;

      return () => {
        if (isOver) return;
        isOver = true;
        settle();
        following ||= endOf() - top < 1;
      };
    },

    /** Brings an element to the middle of the view, or as near to it as the content allows. */
    reveal(element: Element | Range, { mayFollow = true } = {}): void {
      release();
      const end = endOf();
      const room = Math.max(0, viewport.clientHeight - element.getBoundingClientRect().height);
      const position = Math.min(end, offsetOf(element, content) - room / 2);
      following = mayFollow && position >= end;
      moveTo(position, end);
    },

    /** Where the user is reading, unless they are following the end. */
    bookmark: () => bookmark ?? (following ? undefined : bookmarkAt(marks, top)),

    /** Starts watching, at a bookmark if given. The listener hears whether newer content is out of view. */
    connect(listener: (isAway: boolean) => void, start?: Bookmark): () => void {
      bookmark = start;
      const stop = listen(viewport, ["scroll", "click"], (event) => {
        if (event.type === "click") onClick(event);
        else if (event.target === viewport && viewport.scrollTop !== top) settle();
      });

      const unwatch = selection.watch(settle);
      const observer =
        typeof ResizeObserver === "undefined" ? undefined : new ResizeObserver(settle);
      observer?.observe(viewport);
      observer?.observe(content);
      onChange = listener;
      listener(isAway);
      settle();

      return () => {
        stop();
        unwatch();
        observer?.disconnect();
        release();
      };
    },
  };
}
