"use client";

import { unmasked } from "@stepfold/core";
import { asFields, weakly, type Fields } from "@stepfold/core/internal";
import { forwardRef, memo, version, type ComponentType, type ElementType } from "react";
import type { PartProps } from "../props/slot-props.ts";
import { useKit, type Kit } from "../provider/kit.ts";
import { Boundary } from "../rendering/boundary.tsx";
import { steady } from "../rendering/steady.tsx";

/** The component of any slot. `slot` checks the props where they go in. */
type Part = Exclude<ElementType, string>;

type SlotOptions<Props> = {
  /** A component that has thrown is tried again when this prop changes. Default: when it next mounts. */
  readonly retryOn?: keyof Props & string;
  /** Drawn when the host's component throws. Default: what it was given as `Default`. */
  readonly Fallback?: ComponentType<Props>;
  /** The caller has masked the props in a way of its own. */
  readonly isMasked?: boolean;
};

/** The props that hold what the agent sent. */
const DATA_PROPS = ["item", "items", "call", "turn"];

function withData(props: Fields, change: (data: object) => object): Fields {
  const changed = DATA_PROPS.flatMap((key) => {
    const data = props[key];
    return data instanceof Object ? [[key, change(data)] as const] : [];
  });
  return { ...props, ...Object.fromEntries(changed) };
}

/** For a public component that a host's slot may pass all of its props to. */
export function withoutDefault<Props extends object>(props: Props & { Default?: unknown }) {
  const { Default: _Default, ...rest } = props;
  return rest;
}

/** A class would put its instance in the ref, and React 18 warns of a ref on a plain function. */
function takesRef(part: unknown): boolean {
  if (typeof part === "function")
    return !version.startsWith("18.") && !part.prototype?.isReactComponent;

  const memoised = asFields(part)["type"];
  return !memoised || takesRef(memoised);
}

/**
 * Makes a part replaceable through the provider's `components`. Each provider's component gets that
 * of the provider above it as `Default`, and the outermost gets the built-in one.
 */
export function slot<Name extends keyof PartProps>(
  name: Name,
  BuiltIn: ComponentType<PartProps[Name]>,
  options: SlotOptions<PartProps[Name]> = {},
): ComponentType<PartProps[Name]> {
  const { retryOn } = options;
  const Plain: Part = BuiltIn;
  const Fallback: Part | undefined = options.Fallback;

  // The built-in part masks for itself, and some of it can reveal, so it is given the raw data.
  const Unmasking = forwardRef<unknown, object>(function Default(props, ref) {
    return <Plain {...withData(withoutDefault(props), unmasked)} ref={ref} />;
  });

  const ownsIn = weakly((slots: Kit["slots"]) => [
    ...new Set<Part>(slots.flatMap((table): Part | [] => table[name] ?? [])),
  ]);

  // One component for each depth of providers, since a new one would remount the part.
  const layers: Part[] = [Unmasking];

  function layerAt(depth: number): Part {
    const known = layers[depth];
    if (known) return known;

    const Default = layerAt(depth - 1);
    const Instead = Fallback ?? Default;
    return (layers[depth] = forwardRef<unknown, Fields>(function Replaced(given, ref) {
      const Own = ownsIn(useKit().slots)[depth - 1] ?? Default;
      const props = withoutDefault(given);
      return (
        <Boundary
          subject={retryOn && unmasked(given[retryOn])}
          fallback={() => <Instead {...props} ref={Fallback ? null : ref} />}
        >
          {steady(Own, { ...props, ...(takesRef(Own) && { ref }), Default })}
        </Boundary>
      );
    }));
  }

  const Slot: Part = memo(
    forwardRef<unknown, Fields>(function Slot(props, ref) {
      const { slots, masked } = useKit();
      const { length } = ownsIn(slots);
      if (length === 0) return <Plain {...props} ref={ref} />;

      const Outermost = layerAt(length);
      return <Outermost {...(options.isMasked ? props : withData(props, masked))} ref={ref} />;
    }),
  );
  return Slot;
}
