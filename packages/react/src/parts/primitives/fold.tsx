"use client";

import * as Collapsible from "@radix-ui/react-collapsible";
import { ChevronRight } from "lucide-react";
import { forwardRef, useId, useState, type ReactNode } from "react";
import type { DivProps, OpenProps } from "../../headless/props/part-props.ts";
import { Icon } from "./icon.tsx";

export function classes(own: string, given: string | undefined): string {
  return ["sf", own, given].filter(Boolean).join(" ");
}

type FoldProps = DivProps &
  OpenProps & {
    /** What the trigger holds. Without it, there is only the content. */
    header?: ReactNode;
    /** Shown under the trigger, open or closed. */
    below?: ReactNode;
  };

/** A row that opens. Its content is mounted only while it is open. */
export const Fold = forwardRef<HTMLDivElement, FoldProps>(function Fold(
  { open: controlled, defaultOpen = false, onOpenChange, header, below, children, ...props },
  ref,
) {
  const [choice, setChoice] = useState<boolean>();
  const panelId = useId();
  const open = controlled ?? choice ?? defaultOpen;
  const hasPanel = open && children !== undefined;

  function toggle(next: boolean): void {
    setChoice(next);
    onOpenChange?.(next);
  }

  // Radix's own content part would force a layout each time it mounts. Only the user's own click
  // is animated, which keeps history and rows that scroll into view still.
  return (
    <Collapsible.Root {...props} ref={ref} open={open} onOpenChange={toggle}>
      {header && (
        <Collapsible.Trigger className="sf-row" aria-controls={hasPanel ? panelId : undefined}>
          {header}
        </Collapsible.Trigger>
      )}
      {below}
      {hasPanel && (
        <div id={panelId} className={choice ? "sf-enter" : undefined}>
          {children}
        </div>
      )}
    </Collapsible.Root>
  );
});

export function Chevron() {
  return <Icon of={ChevronRight} className="sf-chevron" />;
}
