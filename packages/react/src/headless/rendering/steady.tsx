"use client";

import type { ComponentType, FunctionComponent } from "react";

function isPlainFunction<Props>(part: ComponentType<Props>): part is FunctionComponent<Props> {
  return typeof part === "function" && !part.prototype?.isReactComponent;
}

function Called<Props>({ part, props }: { part: FunctionComponent<Props>; props: Props }) {
  return part(props);
}

/**
 * Draws a host's component. One that is written in place, as `{{ Inline: () => … }}`, is a new function
 * in each of the host's renders, and React would remount it and empty its form. So it is called from a
 * component that stays, for as long as its source text, and with that its hooks, are the same.
 */
export function steady<Props extends object>(Part: ComponentType<Props>, props: Props) {
  return isPlainFunction(Part) ? (
    <Called key={String(Part)} part={Part} props={props} />
  ) : (
    <Part {...props} />
  );
}
