import type { ComponentPropsWithoutRef } from "react";

/** How a part opens and closes. It is controlled when `open` is given. */
export type OpenProps = {
  /** Whether it is open. */
  open?: boolean;
  /** Whether it starts open, when it is not controlled. */
  defaultOpen?: boolean;
  /** Called when the user opens or closes it. */
  onOpenChange?: (open: boolean) => void;
};

export type DivProps = ComponentPropsWithoutRef<"div">;
