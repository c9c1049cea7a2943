"use client";

import { createContext } from "react";

/** What find is showing. It is laid over the user's choices, and never written into them. */
export type Revealed = {
  readonly turnId: string;
  /** List members that must be mounted. */
  readonly path: readonly string[];
  /** Parts that must be open. */
  readonly keys: readonly string[];
  /** The user has toggled one of them, so it is theirs again. */
  readonly release?: (key: string) => void;
};

export const RevealedContext = createContext<Revealed | undefined>(undefined);
