"use client";

import type { ViewStore } from "@stepfold/store/internal";
import { useRef, useState, type HTMLAttributes, type RefObject } from "react";
import { useKit } from "../provider/kit.ts";
import { useBeforePaint } from "../rendering/use-stable.ts";
import type { Dock } from "../scrolling/page-keeper.ts";
import { keeperAround } from "../scrolling/scroll-keeper.ts";
import { keepPlace, visitOf } from "../scrolling/visits.ts";
import { useSession } from "./session-provider.tsx";

/** A scroller that follows the stream until the user scrolls up. */
export type Following = {
  /** For the element that scrolls. It holds one plain `div`, and that holds one more, with the turns. */
  readonly viewportProps: HTMLAttributes<HTMLDivElement> & {
    readonly ref: RefObject<HTMLDivElement | null>;
    readonly "data-sf": "viewport";
  };
  /** The user has scrolled up, and newer content is out of view. */
  readonly isAway: boolean;
  /** Goes to the end, and follows again. */
  readonly follow: () => void;
};

/** The user returns to a session where they left it. The caller is mounted afresh for each session. */
export function useViewport(store: ViewStore, sessionId: string) {
  const { labels } = useKit();
  const ref = useRef<HTMLDivElement>(null);
  const [isAway, setAway] = useState(false);
  const [dock, setDock] = useState<Dock>();
  const [visit] = useState(() => visitOf(store, sessionId));

  useBeforePaint(() => {
    if (!ref.current) return undefined;
    return keepPlace(ref.current, visit, (away, place) => {
      setAway(away);
      setDock(place);
    });
  }, [visit]);

  function follow(): void {
    if (!ref.current) return;
    keeperAround(ref.current)?.follow();
    // The button that was pressed is about to go, and the focus must not go with it.
    ref.current.focus({ preventScroll: true });
  }

  const viewportProps = {
    ref,
    "data-sf": "viewport",
    role: "group",
    "aria-label": labels.conversation.name,
    // The keyboard must be able to scroll it.
    tabIndex: 0,
  } as const;

  return { viewportProps, isAway, dock, follow, visit };
}

/** The browser's own anchoring and smooth scrolling would move what is being held still. */
const STYLE = { overflowY: "auto", overflowAnchor: "none", scrollBehavior: "auto" } as const;

/** Follows the end of the session, and otherwise holds what the user is reading still. */
export function useFollow(): Following {
  const { store, sessionId } = useSession();
  const { viewportProps, isAway, follow } = useViewport(store, sessionId);
  const { ref } = viewportProps;

  useBeforePaint(() => {
    if (ref.current && !keeperAround(ref.current))
      throw new Error(
        "The element with useFollow's viewportProps must hold <div><div>…</div></div>.",
      );
  }, [ref]);

  return { viewportProps: { ...viewportProps, style: STYLE }, isAway, follow };
}
