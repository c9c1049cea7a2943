import type { LucideIcon } from "lucide-react";
import type { ComponentPropsWithoutRef } from "react";
import { Icon } from "./icon.tsx";

type IconButtonProps = ComponentPropsWithoutRef<"button"> & { icon: LucideIcon; label: string };

export function IconButton({ icon, label, ...props }: IconButtonProps) {
  return (
    <button type="button" className="sf-copy" aria-label={label} title={label} {...props}>
      <Icon of={icon} />
    </button>
  );
}
