import type { ReactNode } from "react";
import "./stage.css";

/** A bar of controls over a conversation that fills the rest. */
export function Stage({ controls, children }: { controls: ReactNode; children: ReactNode }) {
  return (
    <div className="stage">
      <div className="sf stage-bar">{controls}</div>
      {children}
    </div>
  );
}

export function StageButton({
  onClick,
  disabled,
  children,
}: {
  onClick: () => void;
  disabled?: boolean;
  children: ReactNode;
}) {
  return (
    <button
      type="button"
      className="sf-button"
      aria-disabled={disabled}
      onClick={disabled ? undefined : onClick}
    >
      {children}
    </button>
  );
}
