import type { Diagnostic } from "@stepfold/core";
import type { Framing } from "../../writer/adapter.ts";

/** Where the framing puts what it finds. Lines count from 1. */
export type Sink = {
  readonly onRecord: (record: unknown, line: number) => void;
  readonly onDiagnostic: (diagnostic: Diagnostic) => void;
  /** Reads a record that is not valid JSON. Without it, such a record is skipped. */
  readonly parseLoosely?: (text: string) => unknown;
  /** Those of the formats that the input may be in. */
  readonly framings?: readonly Framing[];
};

/** Reports input that could not be read. It never quotes the input, which may hold secrets. */
export function reportBadLine(sink: Sink, line: number, fault: string): void {
  sink.onDiagnostic({ code: "bad-line", message: `Line ${line} ${fault}.`, line });
}
