"use client";

import { weakly } from "@stepfold/core/internal";
import type { LucideIcon } from "lucide-react";
import { slot } from "../headless/slots/slot.tsx";

const slotOf = weakly((Drawing: LucideIcon) =>
  slot("Icon", ({ className }) => <Drawing aria-hidden className={className} strokeWidth={1.75} />),
);

type GlyphProps = {
  of: LucideIcon;
  /** What a host's `Icon` is told. Default: the drawing's name in lucide, such as `chevron-right`. */
  name?: string;
  className?: string;
};

/** An icon that a host can replace. */
export function Glyph({ of, name, className }: GlyphProps) {
  const Slot = slotOf(of);
  const named = name ?? of.displayName?.replace(/\B[A-Z]/g, "-$&").toLowerCase() ?? "";
  // oxlint-disable-next-line react/static-components -- there is one for each drawing, made once
  return <Slot name={named} className={className} />;
}
