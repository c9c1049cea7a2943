"use client";

import { createContext } from "react";

/** The version that the user has asked to see. */
export type VersionChange = {
  readonly sessionId: string;
  /** The turn that is on screen now. */
  readonly turnId: string;
  /** Which of that turn's versions to show, counted from 0. */
  readonly index: number;
};

/** Shows another version of a turn, and the turns that followed it. */
export type OnVersionChange = (change: VersionChange) => unknown;

/** Who shows other versions. Without one, a turn only says which version it is. */
export const VersionHandler = createContext<OnVersionChange | undefined>(undefined);

/** Whether a run is under way in the session. `AgentChat` may know better than the turns do. */
export const IsBusy = createContext<boolean | undefined>(undefined);
