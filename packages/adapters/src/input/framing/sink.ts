import type { Diagnostic } from "@stepfold/core";

/** Where the framing puts what it finds. Lines count from 1. */
export type Sink = {
  readonly onRecord: (record: unknown, line: number) => void;
  readonly onDiagnostic: (diagnostic: Diagnostic) => void;
  /** Reads a record that is not valid JSON. Without it, such a record is skipped. */
  readonly parseLoosely?: (text: string) => unknown;
};

/** Reports input that could not be read. It never quotes the input, which may hold secrets. */
export function reportBadLine(sink: Sink, line: number, fault: string): void {
  sink.onDiagnostic({ code: "bad-line", message: `Line ${line} ${fault}.`, line });
}
