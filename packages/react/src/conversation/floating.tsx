"use client";

import { ArrowDown } from "lucide-react";
import type { ReactNode } from "react";
import { useKit } from "../headless/provider/kit.ts";
import type { Dock } from "../headless/scrolling/page-keeper.ts";
import { Icon } from "../parts/primitives/icon.tsx";

type FloatingProps = {
  /** Given while the host's page scrolls the conversation, whose own end is then out of view. */
  dock: Dock | undefined;
  /** Given while the latest is out of view. */
  onJump: (() => void) | undefined;
  children?: ReactNode;
};

/** What floats over the bottom of the view: the way back to the latest, and any banners. */
export function Floating({ dock, onJump, children }: FloatingProps) {
  const { labels } = useKit();

  return (
    <div className="sf-floating" style={dock && { position: "fixed", right: "auto", ...dock }}>
      {onJump && (
        <button type="button" className="sf-row sf-jump" data-sf="jump" onClick={onJump}>
          <Icon of={ArrowDown} />
          {labels.conversation.jumpToLatest}
        </button>
      )}
      {children}
    </div>
  );
}
