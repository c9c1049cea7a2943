import { masked, maskedHead } from "@stepfold/core/internal";
import type { StoreOptions } from "../options.ts";
import { validName } from "./valid-name.ts";

const HEAD_LENGTH = 2000;

/** The name that `nameHistory` gives to a topic that has none. It is derived, and never stored. */
export function historyName(
  { nameHistory, redact }: StoreOptions,
  reasoning: string,
): string | undefined {
  if (!nameHistory) return undefined;

  try {
    const name = validName(
      nameHistory({ reasoning: maskedHead(reasoning, HEAD_LENGTH, redact).text }),
    );
    return name && masked(name, redact);
  } catch {
    return undefined;
  }
}
