"use client";

import { choose, entriesOf } from "@stepfold/store/internal";
import {
  createContext,
  useCallback,
  useContext,
  useMemo,
  useRef,
  useSyncExternalStore,
  type ReactNode,
} from "react";
import { useBeforePaint } from "../rendering/use-stable.ts";
import { RevealedContext } from "../scrolling/revealed.ts";
import { useScope, useStoreState } from "../provider/scope.ts";
import { isBeingRead } from "../scrolling/attention.ts";
import { listen, never } from "../rendering/listen.ts";

/** The keys of the parts that this one is inside. */
const Ancestors = createContext<readonly string[]>([]);

export function Inside({ part, children }: { part: string | undefined; children: ReactNode }) {
  const outer = useContext(Ancestors);
  const keys = useMemo(() => (part ? [...outer, part] : outer), [outer, part]);
  return <Ancestors.Provider value={keys}>{children}</Ancestors.Provider>;
}

/**
 * Open is the user's choice, or else the default. It is derived, and never copied into state.
 * A part that its default would close stays open while it is in use.
 */
export function useChoice(
  key: string,
  byDefault: boolean,
  isInUse?: (element: HTMLElement | null) => boolean,
) {
  const { store, sessionId, turnId } = useScope();
  const ancestors = useContext(Ancestors);
  const ref = useRef<HTMLDivElement>(null);
  const wasOpen = useRef(false);

  const revealed = useContext(RevealedContext);
  const release =
    revealed?.turnId === turnId && revealed.keys.includes(key) ? revealed.release : undefined;

  const choice = useStoreState(store, (state) =>
    entriesOf(state.choices, { sessionId, turnId })?.get(key),
  );

  // Read from the page as it renders, so that a part in use is never closed, not even for a frame.
  const isHeld = () =>
    choice === undefined &&
    !byDefault &&
    (isInUse ? isInUse(ref.current) : isOpenAndRead(ref.current, wasOpen.current));
  // oxlint-disable-next-line react/refs -- the page is the external store here
  const held = useSyncExternalStore(isHeld() ? onLeave : never, isHeld, () => false);

  const onOpenChange = useCallback(
    (opens: boolean) => {
      release?.(key);
      // A topic closes by default when the next begins, and would hide a row that the user opened in
      // it. So opening a row also counts as a choice to open each part around it.
      const keys = opens ? [...ancestors, key] : [key];
      choose(
        store,
        { sessionId, turnId },
        keys.map((each) => [each, opens]),
      );
    },
    [store, sessionId, turnId, ancestors, key, release],
  );

  const open = !!release || (choice ?? (byDefault || held));
  useBeforePaint(() => {
    wasOpen.current = open;
  }, [open]);

  return { ref, open, onOpenChange };
}

/** The kit's own elements say whether they are open. A host's need not. */
function isOpenAndRead(element: HTMLElement | null, wasOpen: boolean): boolean {
  const state = element?.dataset["state"];
  return !!element && (state ? state === "open" : wasOpen) && isBeingRead(element);
}

function onLeave(notify: () => void): () => void {
  let isPressed = false;

  // A part that closed during a press would move the target from under the pointer, so that waits
  // for the release. The time-out lets focus that has left one element arrive at the next.
  function listener({ type }: Event): void {
    if (type.startsWith("pointer")) isPressed = type === "pointerdown";
    setTimeout(() => !isPressed && notify());
  }

  const types = [
    "pointerdown",
    "pointerup",
    "pointercancel",
    "focusout",
    "selectionchange",
    "scroll",
  ];
  return listen(document, types, listener);
}
