import { redact, type RedactOptions, type Turn } from "@stepfold/core";
import { maskingFor, sharedTurn } from "@stepfold/core/internal";
import type { Reading } from "../sources/reading.ts";
import { viewerPage } from "./viewer-page.ts";

export type NamedReading = { readonly id: string; readonly reading: Reading };

/** The masking for a whole export, and the different values that it has masked so far. */
export function countedMasking(turns: readonly Turn[]): {
  masking: RedactOptions;
  values: ReadonlySet<string>;
} {
  const values = new Set<string>();
  // A header's value is the same secret as its token.
  const onMask = (value: string) => void values.add(value.replace(/^(?:Bearer|Basic) /i, ""));
  return { masking: { ...maskingFor(turns, undefined), onMask }, values };
}

/**
 * An offline page of one session, or of two side by side. What the user went back on is not for
 * others to read, so it holds only the live version. A secret that either reveals is masked in both.
 */
export function exportedPage(named: readonly NamedReading[], reasoning: boolean): string {
  const { masking, values } = countedMasking(named.flatMap(({ reading }) => reading.turns));
  const sessions = named.map(({ id, reading: { turns, skipped } }) => ({
    id: redact(id, masking),
    skipped,
    turns: turns.map((turn, index) => ({
      ...sharedTurn(turn, { reasoning, redact: masking }),
      id: `turn-${index + 1}`,
    })),
  }));
  return viewerPage({ sessions, hideReasoning: !reasoning, maskCount: values.size });
}
