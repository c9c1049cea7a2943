import type { RedactOptions, Turn } from "@stepfold/core";
import { createSecretReader, type SecretReader } from "@stepfold/core/internal";
import { createBreaks } from "./pacing.ts";

const CHARACTERS_A_STEP = 100_000;

/** The masking for a whole session, found a little at a time. A `reader` skips the turns that it has seen. */
export async function maskingOf(
  turns: readonly Turn[],
  reader: SecretReader = createSecretReader({}),
): Promise<RedactOptions> {
  const pause = createBreaks();
  reader.add(turns);
  while (reader.work(CHARACTERS_A_STEP)) await pause();

  return reader.masking() ?? {};
}
