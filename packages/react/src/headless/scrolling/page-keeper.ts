import { listen } from "../rendering/listen.ts";
import {
  firstIn,
  HOLD_MS,
  marksFrom,
  NEAR_END,
  pendingCardIn,
  shiftOf,
  type Mark,
} from "./anchor.ts";
import { anchoredBelow, measure, startsInView, type Measures } from "./page-measures.ts";
import { createSelectionPause } from "./selection.ts";

/** Where the way back to the latest belongs, in pixels from the window's bottom and left. */
export type Dock = { readonly bottom: number; readonly left: number; readonly width: number };

type Host = {
  /** The host's page or list scrolls the content now. */
  readonly isActive: () => boolean;
  /** A turn is under way. At other times the host's page moves only when the user asks. */
  readonly isLive: () => boolean;
  /** The element that the conversation starts with. */
  readonly startIn: (scroller: Element) => Element;
  /** The browser's scroll anchoring is off inside the content, so what is read is held still here. */
  readonly anchors: boolean;
};

/**
 * Follows the end of content that the host's page or list scrolls. The position is the host's, so
 * this moves it only for a live turn whose end the user was looking at, or when they ask.
 */
export function createPageKeeper(content: Element, host: Host) {
  const selection = createSelectionPause(content);
  let last: Measures | undefined;
  let following = false;
  /** The user has stayed at the end since a turn was live, or since they asked for the end. */
  let isDue = false;
  let marks: Mark[] = [];
  let held:
    | { readonly element: Element; readonly timer: ReturnType<typeof setTimeout> }
    | undefined;
  let dock: Dock | undefined;
  let onChange: ((dock: Dock | undefined) => void) | undefined;

  function release(): void {
    clearTimeout(held?.timer);
    held = undefined;
  }

  function report(next: Dock | undefined): void {
    if (JSON.stringify(next) === JSON.stringify(dock)) return;
    dock = next;
    onChange?.(dock);
  }

  function moveBy(distance: number, from: Measures): void {
    const moves = Math.abs(distance) >= 0.5;
    if (moves) from.scroller.scrollBy({ top: distance, behavior: "instant" });
    last = moves ? measure(content) : from;

    const { scroller, view, box, left, room } = last;
    const follows = following && isDue && !selection.check();
    const reading = () => pendingCardIn(content, view) ?? firstIn(content, view);
    const holdsStill = host.anchors && !follows;
    marks = marksFrom(held?.element ?? (holdsStill ? reading() : undefined), content);

    // Content that the user has yet to come to is no reason to put a button on the host's page.
    const isAway =
      !follows &&
      left > NEAR_END &&
      host.startIn(scroller).getBoundingClientRect().top < view.bottom;
    const bottom = Math.round(Math.max(0, window.innerHeight - view.bottom) + room);
    report(isAway ? { bottom, left: box.left, width: box.width } : undefined);
  }

  function noteScroll(now: Measures, before: Measures): void {
    const grown = now.box.height - before.box.height;
    const scrolled = now.scroller === before.scroller ? now.scrollTop - before.scrollTop : 0;

    // The browser scrolls up too, when content shrinks or when it holds that content still.
    if (scrolled <= -1 && now.box.top > before.box.top && grown > -1) {
      release();
      following &&= now.left <= 1;
    }
    // The end may have moved on since the user set out for it.
    if (scrolled >= 1 && now.left - Math.max(0, grown) <= NEAR_END) following = true;
  }

  function settle(): void {
    if (!host.isActive() || content.getClientRects().length === 0) {
      last = undefined;
      return report(undefined);
    }

    const now = measure(content);
    const isLive = host.isLive();
    const carried = last && host.anchors ? anchoredBelow(now, last) : 0;
    if (!last) following = now.left <= NEAR_END || (isLive && startsInView(now));
    else if (!carried) noteScroll(now, last);

    // History that loads is not followed. The last words of a turn, which come with its ending, are.
    isDue = isLive || (isDue && following);
    if (!isDue) following = now.left <= NEAR_END;

    const follows = following && isDue && !held && !selection.check();
    if (follows) moveBy(Math.max(0, now.left), now);
    else moveBy(host.anchors ? shiftOf(marks, content) - carried : 0, now);
  }

  function onClick({ target }: Event): void {
    const element = target instanceof Element ? target.closest("[aria-expanded]") : null;
    if (!element || !last) return;

    settle();
    release();
    const timer = setTimeout(() => {
      held = undefined;
      // Someone who opens a long panel is reading it, and must not be carried to its end.
      if (element.getAttribute("aria-expanded") === "true")
        following &&= measure(content).left <= NEAR_END;
      settle();
    }, HOLD_MS);

    held = { element, timer };
    marks = marksFrom(element, content);
  }

  return {
    settle,

    isAway: () => !!dock,

    follow(): void {
      release();
      selection.dismiss();
      following = isDue = true;
      const now = measure(content);
      moveBy(Math.max(0, now.left), now);
    },

    pause(): () => void {
      settle();
      following = isDue = false;
      return settle;
    },

    reveal(element: Element | Range, { mayFollow = true } = {}): void {
      release();
      const now = measure(content);
      const { top, height } = element.getBoundingClientRect();
      const room = Math.max(0, now.view.bottom - now.view.top - height);
      const distance = top - now.view.top - room / 2;
      following = mayFollow && distance >= now.left;
      moveBy(distance, now);
    },

    /** Starts watching. The listener hears where to offer the latest, while that is out of view. */
    connect(listener: (dock: Dock | undefined) => void): () => void {
      const onScroll = ({ target }: Event) =>
        target instanceof Node && target.contains(content) && last && settle();
      const stops = [
        listen(content.ownerDocument, ["scroll"], onScroll),
        listen(window, ["resize"], settle),
        listen(content, ["click"], onClick),
        selection.watch(settle),
      ];

      const observer =
        typeof ResizeObserver === "undefined" ? undefined : new ResizeObserver(settle);
      observer?.observe(content);
      onChange = listener;
      listener(dock);
      settle();

      return () => {
        for (const stop of stops) stop();
        observer?.disconnect();
        release();
      };
    },
  };
}
