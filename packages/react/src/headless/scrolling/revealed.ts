"use client";

import { createContext } from "react";

/** What find is showing. It is laid over the user's choices, and never written into them. */
export type Revealed = {
  readonly turnId: string;
  /** The ids of the blocks and rows that lead to the hit. A windowed list keeps them mounted. */
  readonly path: readonly string[];
  /** Parts that must be open. */
  readonly keys: readonly string[];
  /** Called when the user toggles one of those parts. From then on their choice decides, not find. */
  readonly release?: (key: string) => void;
};

export const RevealedContext = createContext<Revealed | undefined>(undefined);
