import { readTranscript } from "../../../input/transcript/read-transcript.ts";
import { expect } from "vitest";

export function transcriptOf(...records: unknown[]) {
  return readTranscript(
    records
      .flat()
      .map((record) => JSON.stringify(record))
      .join("\n"),
  );
}

/** The turns of records that must be read as AG-UI, without a diagnostic. */
export function read(...records: unknown[]) {
  const { format, turns, diagnostics } = transcriptOf(...records);
  expect({ format, diagnostics }).toEqual({ format: "ag-ui", diagnostics: [] });
  return turns;
}
