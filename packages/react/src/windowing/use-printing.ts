"use client";

import { createContext, useContext, useEffect, useState } from "react";
import { flushSync } from "react-dom";
import { listen } from "../headless/rendering/listen.ts";

/** Tells the lists inside a list, since those that it mounts for printing have missed the event. */
export const Printing = createContext(false);

/** Whether the page is being printed. The browser does not wait, so the change is drawn at once. */
export function usePrinting(listens: boolean): boolean {
  const [isPrinting, setPrinting] = useState(false);

  useEffect(() => {
    if (!listens) return undefined;
    return listen(window, ["beforeprint", "afterprint"], ({ type }) =>
      flushSync(() => setPrinting(type === "beforeprint")),
    );
  }, [listens]);

  return useContext(Printing) || isPrinting;
}
