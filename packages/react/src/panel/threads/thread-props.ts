import type { TurnStatus } from "@stepfold/core";
import type { DivProps } from "../../headless/props/part-props.ts";

/** One conversation in a `ThreadList`. */
export type Thread = {
  readonly id: string;
  /** Default: "Untitled". */
  readonly title?: string;
  /** That of its latest turn. One that ended with nothing to tell shows none. */
  readonly status?: TurnStatus;
};

/** The props of `ThreadList`. If a handler throws or rejects, the error is shown. */
export type ThreadListProps = Omit<DivProps, "children" | "onSelect"> & {
  /** In the order in which they are shown. */
  threads: readonly Thread[];
  /** The thread that is open. */
  currentId?: string;
  /** The user wants to open a thread. */
  onSelect: (id: string) => unknown;
  /** With it, a button above the list starts a thread. */
  onNew?: () => unknown;
  /** With it, each thread can be renamed. The title is trimmed, and is never empty or unchanged. */
  onRename?: (id: string, title: string) => unknown;
  /** With it, each thread can be deleted. It is called once the user has confirmed. */
  onDelete?: (id: string) => unknown;
};
