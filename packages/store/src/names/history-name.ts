import { masked, maskedHead } from "@stepfold/core/internal";
import type { StoreOptions } from "../options/options.ts";
import { nameFromTitle } from "./name-from-title.ts";
import { validName } from "./valid-name.ts";

const HEAD_LENGTH = 2000;

/** The name that `nameHistory` gives to a topic that has none. It is derived, and never stored. */
export function historyName(
  { nameHistory = nameFromTitle, redact }: StoreOptions,
  reasoning: string,
): string | undefined {
  try {
    const name = validName(
      nameHistory({ reasoning: maskedHead(reasoning, HEAD_LENGTH, redact).text }),
    );
    return name && masked(name, redact);
  } catch {
    return undefined;
  }
}
