import type { Reading } from "../sources/reading.ts";

/** A session as it stands. */
export type Look = {
  readonly reading: Reading;
  /**
   * `read`: nothing more is awaited. `following`: it is being written. `still`: it was until a moment
   * ago, and nobody knows whether its agent runs. `quiet`: it is followed, and has not been written
   * to for long. `deleted` and `stopped`: it can no longer be read.
   */
  readonly state: "read" | "following" | "still" | "quiet" | "deleted" | "stopped";
  /** Why there is nothing, or nothing more, to show. */
  readonly problem?: string;
  /** The file is fine, and holds no conversation. */
  readonly isForeign?: boolean;
  /** Another number once the file holds another session than it did. */
  readonly generation: number;
  readonly modifiedAt: number;
  /** That of the `Status` that it was read at. */
  readonly stamp: string;
};

/** What is known of a session without reading it. */
export type Status = {
  /** Another whenever a look would give something else. */
  readonly stamp: string;
  readonly size: number;
  readonly modifiedAt: number;
};

/** A session that the server knows of, in a file or from a pipe. */
export type Thread = {
  readonly status: () => Status;
  /** With `keeps`, what was read stays in memory for the next look. */
  readonly look: (keeps: boolean) => Promise<Look>;
  /** How much of the reading that is under way is done, from 0 to 1. */
  readonly progress: () => number;
  /** It may change while the server runs. */
  readonly isLive: () => boolean;
};
