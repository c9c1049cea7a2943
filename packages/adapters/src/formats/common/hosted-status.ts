import type { ToolStatus } from "@stepfold/core";
import type { Fields } from "../../writer/fields.ts";

/** How a call that OpenAI ran itself went, by the last form of its item. */
export function hostedStatus({ status, result, output }: Fields): ToolStatus {
  if (status === "failed") return status;
  if (status === "incomplete") return "interrupted";

  // A finished image is still called "generating". Without a result, such a call was cut off.
  return !status || status === "completed" || result || output ? "succeeded" : "interrupted";
}
