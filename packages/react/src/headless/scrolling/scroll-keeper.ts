import type { Bookmark } from "./anchor.ts";
import { createPageKeeper, type Dock } from "./page-keeper.ts";
import { growsWithContent, viewportAround } from "./scroller.ts";
import { createViewportKeeper } from "./viewport-keeper.ts";

export type ScrollKeeper = ReturnType<typeof createKeeper>;

/** Hears whether newer content is out of view and, if the page scrolls, where to say so. */
export type OnAway = (isAway: boolean, dock?: Dock) => void;

const LIVE_TURN = '[data-sf="turn"]:is([data-status="running"], [data-status="waiting"])';

const keepers = new WeakMap<Element, ScrollKeeper>();

/** The keeper of the conversation that an element is in. It is made on first use. */
export function keeperAround(element: Element): ScrollKeeper | undefined {
  const viewport = viewportAround(element);
  const floor = viewport?.firstElementChild;
  const content = floor?.firstElementChild;
  if (!viewport || !(floor instanceof HTMLElement) || !content) return undefined;

  const keeper = keepers.get(viewport) ?? createKeeper(viewport, floor, content);
  keepers.set(viewport, keeper);
  return keeper;
}

/**
 * Keeps a conversation's place in whatever scrolls it: its own viewport, or else the host's page.
 * That is asked each time, since a box with a `max-height` goes from one to the other as it fills.
 */
function createKeeper(viewport: HTMLElement, floor: HTMLElement, content: Element) {
  const own = createViewportKeeper(viewport, floor, content);
  const page = createPageKeeper(content, {
    isActive: () => growsWithContent(viewport),
    isLive: () => !!content.querySelector(LIVE_TURN),
    startIn: () => content,
    anchors: true,
  });
  const active = () => (growsWithContent(viewport) ? page : own);
  const isAway = () => own.isAway() || page.isAway();

  return {
    isAway,
    settle: () => active().settle(),
    follow: () => active().follow(),
    pause: () => active().pause(),
    reveal: (...place: Parameters<typeof own.reveal>) => active().reveal(...place),
    bookmark: own.bookmark,

    /** Starts watching, at a bookmark if given. */
    connect(listener: OnAway, start?: Bookmark): () => void {
      const stops = [
        own.connect(() => listener(isAway()), start),
        page.connect((dock) => listener(isAway(), dock)),
      ];
      return () => stops.forEach((stop) => stop());
    },
  };
}
