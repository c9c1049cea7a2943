import { listen } from "../headless/rendering/listen.ts";
import { holdsAttention } from "../headless/scrolling/attention.ts";
import { createOffsets, type Offsets } from "./offsets.ts";

/** How far beyond the view members are drawn at least, in pixels. */
const MARGIN = 250;

/** The range moves in steps, since each change of it has the whole view painted again. */
const STEP = 500;

const MIN_SAMPLE = 16;

export type Member = { readonly id: string };

/** Where each member is, from the heights that are known and an estimate for the others. */
export function layoutOf(
  items: readonly Member[],
  heights: ReadonlyMap<string, number>,
  estimate: number,
): Offsets {
  const sizes = new Float64Array(items.length).fill(estimate);
  if (heights.size > 0)
    items.forEach(({ id }, index) => (sizes[index] = heights.get(id) ?? estimate));
  return createOffsets(sizes);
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
  layout: Offsets,
  heights: Map<string, number>,
): string[] {
  const held: string[] = [];
  const isInUse = holdsAttention(container);

  for (const child of container.children) {
    const index = Number(child.getAttribute("data-index") ?? NaN);
    const id = items[index]?.id;
    if (id === undefined) continue;

    const { height } = child.getBoundingClientRect();
    layout.setHeight(index, height);
    heights.set(id, height);
    if (isInUse && holdsAttention(child)) held.push(id);
  }

  return held;
}

export function rangeInView(container: HTMLElement, layout: Offsets): readonly [number, number] {
  const top = Math.floor(-container.getBoundingClientRect().top / STEP) * STEP;

  // Whatever scrolls the list, what can be seen of it is inside the window.
  return [layout.indexAt(top - MARGIN), layout.indexAt(top + STEP + window.innerHeight + MARGIN)];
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
