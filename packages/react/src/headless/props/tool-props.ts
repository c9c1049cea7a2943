import type { ToolCall } from "@stepfold/core";
import type { ReactNode } from "react";
import type { DivProps, OpenProps } from "./part-props.ts";

/** The props of `ToolRow`. */
export type ToolRowProps = Omit<DivProps, "children"> &
  OpenProps & {
    /** The call: its `name` and `status`, and whatever else is known. A tool item is one. */
    call: ToolCall;
    /** Shown first when the row is open, as a subagent's steps are. */
    children?: ReactNode;
  };
