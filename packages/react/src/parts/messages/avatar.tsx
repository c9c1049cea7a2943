"use client";

import type { PartProps } from "../../headless/props/slot-props.ts";
import { useKit } from "../../headless/provider/kit.ts";
import { slot } from "../../headless/slots/slot.tsx";

const Slot = slot("Avatar", () => null);

/** The kit has no avatar of its own, so a turn leaves room for one only where the host has. */
export function useHasAvatars(): boolean {
  return useKit().slots.some((table) => table.Avatar);
}

export function Avatar({ from }: PartProps["Avatar"]) {
  if (!useHasAvatars()) return null;

  return (
    <div className="sf-avatar" data-sf="avatar" data-from={from}>
      <Slot from={from} />
    </div>
  );
}
