import { createListLayout } from "virtua/unstable_core";
import { listen } from "../headless/rendering/listen.ts";
import { holdsAttention } from "../headless/scrolling/attention.ts";

/** How far beyond the view members are drawn at least, in pixels. */
const MARGIN = 250;

/** The range moves in steps, since each change of it has the whole view painted again. */
const STEP = 500;

const MIN_SAMPLE = 16;

/** The part of virtua's layout that is used here. It ships no types for it. */
export type ListLayout = {
  $getItemOffset(index: number): number;
  $getItemSize(index: number): number;
  $getTotalSize(): number;
  $getRange(from: number, to: number): readonly [first: number, last: number];
  $setItemSizes(sizes: readonly (readonly [index: number, size: number])[], viewport: number): void;
};

export type Member = { readonly id: string };

/** Where each member is, from the heights that are known and an estimate for the others. */
export function layoutOf(
  items: readonly Member[],
  heights: ReadonlyMap<string, number>,
  estimate: number,
): ListLayout {
  const layout: ListLayout = createListLayout(items.length, estimate);
  const known: [number, number][] = [];

  if (heights.size > 0) {
    items.forEach(({ id }, index) => {
      const height = heights.get(id);
      if (height !== undefined) known.push([index, height]);
    });
  }
  layout.$setItemSizes(known, 0);
  return layout;
}

/** The median, where enough members have been seen. A good estimate fills the view in one pass. */
export function usualHeight(heights: ReadonlyMap<string, number>): number | undefined {
  const sorted = [...heights.values()].filter(Boolean).sort((a, b) => a - b);
  return sorted.length < MIN_SAMPLE ? undefined : sorted[sorted.length >> 1];
}

/** Notes the height of each drawn member. Returns those that hold the focus or a selection. */
export function measure(
  container: HTMLElement,
  items: readonly Member[],
  layout: ListLayout,
  heights: Map<string, number>,
): string[] {
  const changed: [number, number][] = [];
  const held: string[] = [];
  const isInUse = holdsAttention(container);

  for (const child of container.children) {
    const index = Number(child.getAttribute("data-index") ?? NaN);
    const id = items[index]?.id;
    if (id === undefined) continue;

    const { height } = child.getBoundingClientRect();
    if (height !== layout.$getItemSize(index)) changed.push([index, height]);
    heights.set(id, height);
    if (isInUse && holdsAttention(child)) held.push(id);
  }

  layout.$setItemSizes(changed, 0);
  return held;
}

export function rangeInView(container: HTMLElement, layout: ListLayout): readonly [number, number] {
  const top = Math.floor(-container.getBoundingClientRect().top / STEP) * STEP;
  const total = layout.$getTotalSize();
  const clamp = (offset: number) => Math.min(total, Math.max(0, offset));

  // Whatever scrolls the list, what can be seen of it is inside the window.
  return layout.$getRange(clamp(top - MARGIN), clamp(top + STEP + window.innerHeight + MARGIN));
}

/** Calls back when anything that holds the element scrolls, or when its size changes. */
export function watch(
  element: HTMLElement | null,
  onChange: (onlyScrolled: boolean) => void,
): (() => void) | undefined {
  if (!element || typeof ResizeObserver === "undefined") return undefined;

  const onResize = () => onChange(false);
  const onScroll = ({ target }: Event) =>
    target instanceof Node && target.contains(element) && onChange(true);
  const stops = [
    listen(element.getRootNode(), ["scroll"], onScroll),
    listen(window, ["resize"], onResize),
  ];

  const observer = new ResizeObserver(onResize);
  observer.observe(element);

  return () => {
    for (const stop of stops) stop();
    observer.disconnect();
  };
}
