"use client";

import { sameMembers } from "@stepfold/core/internal";
import { createContext, useContext, useMemo, useRef, useState, type ReactNode } from "react";
import { RevealedContext } from "../headless/scrolling/revealed.ts";
import { useBeforePaint } from "../headless/rendering/use-stable.ts";
import { createKeptFinder } from "./kept.ts";
import { layoutOf, measure, rangeInView, usualHeight, watch, type Member } from "./list-layout.ts";
import { MemberBox } from "./member-box.tsx";
import { Printing, usePrinting } from "./use-printing.ts";
import { keeperAround } from "../headless/scrolling/scroll-keeper.ts";

type Sizes = {
  /** A list of at most this many is drawn whole, on the server too. */
  readonly wholeUpTo: number;
  /** The height of a member that has not been seen yet, in pixels, unless the first ones tell. */
  readonly estimate: number;
  /** How many of the last members are drawn before anything has been measured. */
  readonly initial: number;
};

export const TURNS: Sizes = { wholeUpTo: 40, estimate: 600, initial: 2 };
export const BLOCKS: Sizes = { wholeUpTo: 80, estimate: 48, initial: 30 };
export const ROWS: Sizes = { wholeUpTo: 80, estimate: 28, initial: 40 };

/** The members that hold a bookmark. They are drawn, so that the view can be put back there. */
export const Bookmarked = createContext<readonly string[] | undefined>(undefined);

/** What is drawn. It names its first member, so that it follows that one when history is prepended. */
type View = {
  readonly id: string | undefined;
  readonly first: number;
  readonly size: number;
  readonly held: readonly string[];
  /** Settled by the first measurement, since a later change would move the scrollbar under the user. */
  readonly estimate?: number;
};

const shows = (view: View | undefined, { id, first, size }: Omit<View, "held">) =>
  view?.first === first && view.id === id && view.size === size;

type WindowedProps<Item> = {
  items: readonly Item[];
  draw: (item: Item) => ReactNode;
  sizes: Sizes;
  /** Members that stay mounted wherever they are. */
  keeps?: (item: Item) => boolean;
  /** A further class for the element that holds a member. */
  classOf?: (item: Item) => string | undefined;
};

/**
 * Draws the members of a long list that are near the view, in normal flow between spacers, inside
 * whatever scrolls. It never sets the scroll position. For printing, it draws them all.
 */
export function Windowed<Item extends Member>({
  items,
  draw,
  sizes,
  keeps,
  classOf,
}: WindowedProps<Item>) {
  const count = items.length;
  const firstId = items[0]?.id;
  const isWhole = count <= sizes.wholeUpTo;

  const isPrinting = usePrinting(!isWhole);
  const container = useRef<HTMLDivElement>(null);
  const [heights] = useState(() => new Map<string, number>());
  const [findKept] = useState(createKeptFinder<Item>);
  const wholeView = { id: firstId, first: 0, size: sizes.wholeUpTo, held: [] };
  const [view, setView] = useState<View | undefined>(isWhole && count > 0 ? wholeView : undefined);

  // A list that outgrows the limit starts from what it was showing.
  if (isWhole && count > 0 && (view?.id !== firstId || view?.size !== sizes.wholeUpTo))
    setView(wholeView);

  const estimate = view?.estimate ?? sizes.estimate;
  const layout = useMemo(
    () => (isWhole ? undefined : layoutOf(items, heights, estimate)),
    // oxlint-disable-next-line react/exhaustive-deps -- a delta changes the list, but not its members' places
    [isWhole, count, firstId, heights, estimate],
  );

  const update = useRef<(onlyScrolled?: boolean) => void>(undefined);
  useBeforePaint(() => {
    update.current = (onlyScrolled) => {
      const element = container.current;
      if (!layout || isPrinting || !element || element.getClientRects().length === 0) return;

      const range = () => {
        const [first, last] = rangeInView(element, layout);
        // At the end of the list there is room to spare, so that a new member is drawn in one pass.
        const step = last === count - 1 ? sizes.initial : 1;
        return { id: items[first]?.id, first, size: Math.ceil((last - first + 1) / step) * step };
      };
      // Scrolling changes no height, so most of its frames have nothing to measure.
      if (onlyScrolled && shows(view, range())) return;

      keeperAround(element)?.settle();
      const held = measure(element, items, layout, heights);
      const next = {
        ...range(),
        held,
        estimate: view?.estimate ?? usualHeight(heights) ?? estimate,
      };

      const isSame = view?.estimate && shows(view, next) && sameMembers(view.held, held);
      if (!isSame) setView(next);
    };
  });

  const measured = useRef({ view, firstId, count });
  useBeforePaint(() => {
    const before = measured.current;
    measured.current = { view, firstId, count };

    // A member that joins the end of the view is drawn already, and `watch` hears of its height.
    const hasGrown = view === before.view && firstId === before.firstId && count > before.count;
    if (!hasGrown || !view || count > view.first + view.size) update.current?.();
  }, [layout, view, firstId, count]);

  useBeforePaint(
    () => (isWhole ? undefined : watch(container.current, (only) => update.current?.(only))),
    [isWhole],
  );

  const revealed = useContext(RevealedContext);
  const bookmarked = useContext(Bookmarked);
  const wanted = [
    ...(view?.held ?? []),
    ...(bookmarked ?? []),
    ...(revealed ? [revealed.turnId, ...revealed.path] : []),
  ];

  const children: ReactNode[] = [];
  let next = 0;

  const drawn =
    isWhole || isPrinting
      ? items.keys()
      : drawnIndexes(items, view, sizes, findKept(items, wanted, keeps));
  for (const index of drawn) {
    const item = items[index];
    if (!item) continue;

    if (layout && index > next) {
      const blockSize = layout.startOf(index) - layout.startOf(next);
      children.push(<div key={`gap:${item.id}`} className="sf-gap" style={{ blockSize }} />);
    }
    children.push(
      <MemberBox
        key={`member:${item.id}`}
        id={item.id}
        index={isWhole ? undefined : index}
        className={classOf?.(item)}
      >
        {draw(item)}
      </MemberBox>,
    );
    next = index + 1;
  }

  return (
    <div ref={container}>
      <Printing.Provider value={isPrinting}>{children}</Printing.Provider>
    </div>
  );
}

/** The view, what is held or kept, and always the last member, where new activity lands. */
function drawnIndexes<Item extends Member>(
  items: readonly Item[],
  view: View | undefined,
  sizes: Sizes,
  kept: readonly number[],
): number[] {
  const found = !view
    ? -1
    : items[view.first]?.id === view.id
      ? view.first
      : items.findIndex(({ id }) => id === view.id);
  // Where another version has replaced the view's first member, its place is shown instead.
  const place = found === -1 && view && view.first < items.length ? view.first : found;
  const first = place === -1 ? items.length - sizes.initial : place;
  const size = view && place !== -1 ? view.size : sizes.initial;

  const inView = Array.from({ length: size }, (_, offset) => first + offset);
  return [...new Set([...inView, ...kept, items.length - 1])].sort((a, b) => a - b);
}
