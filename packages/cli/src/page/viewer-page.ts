import { readFileSync } from "node:fs";
import type { Turn } from "@stepfold/core";
import { safeJson } from "../terminal/terminal.ts";

/** The build puts it beside the compiled packages. */
const TEMPLATE = new URL("../../../viewer.html", import.meta.url);

const SLOT = '<script id="session" type="application/json">';

type Embedded = {
  readonly hideReasoning: boolean;
  /** How many different values were masked. */
  readonly maskCount: number;
  /** One, or two to compare. */
  readonly sessions: readonly {
    readonly id: string;
    /** How many records could not be read. */
    readonly skipped: number;
    readonly turns: readonly Turn[];
  }[];
};

/** The viewer as one file. With a session in it, it asks no server for anything. */
export function viewerPage(embedded?: Embedded): string {
  const page = readFileSync(TEMPLATE, "utf8");
  if (!embedded) return page;

  // With no `<` in it, the data can neither close its element nor open a comment.
  const data = safeJson(embedded).replaceAll("<", "\\u003c");
  return page.replace(SLOT, () => SLOT + data);
}
