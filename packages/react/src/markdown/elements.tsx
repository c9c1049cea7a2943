import { Children, isValidElement, memo, type ReactElement, type ReactNode } from "react";

export type Parent = ReactElement<{ children?: ReactNode }>;

const GROUP_SIZE = 16;

export const isParent = (node: unknown): node is Parent => isValidElement(node);

/** An element's children as they were given, with the keys that they were given. */
export function childrenOf({ props: { children } }: Parent): ReactNode[] {
  return Array.isArray(children) ? children : [children];
}

export function childElements(children: ReactNode): Parent[] {
  return Children.toArray(children).filter((child) => isValidElement<Parent["props"]>(child));
}

/** React visits every child of a parent that changed, so long runs are cut into groups it can skip. */
export function inGroups<T>(all: readonly T[]): T[][] {
  return Array.from({ length: Math.ceil(all.length / GROUP_SIZE) }, (_, group) =>
    all.slice(group * GROUP_SIZE, (group + 1) * GROUP_SIZE),
  );
}

/** Two copies of an element under different keys share their props, and draw the same. */
export function sameElements(these: readonly Parent[], those: readonly Parent[]): boolean {
  return these.length === those.length && these.every((one, at) => one.props === those[at]?.props);
}

const Group = memo(
  function Group({ elements, first }: { elements: readonly Parent[]; first: boolean }) {
    return elements.flatMap((element, at) => (first && at === 0 ? [element] : ["\n", element]));
  },
  (before, after) => sameElements(before.elements, after.elements),
);

/** Line breaks between elements draw nothing, but keep their words apart in `textContent`. */
export function onOwnLines(elements: readonly Parent[]): ReactElement[] {
  return inGroups(elements).map((group, at) => (
    <Group key={at} elements={group} first={at === 0} />
  ));
}
