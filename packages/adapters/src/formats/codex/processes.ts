import { asId, type Fields } from "../../writer/fields.ts";
import type { Outcome } from "../../writer/outcome.ts";
import { headerOf } from "./call-output.ts";

/** A long command outlives its call, and a later call collects it. Only that one tells how it went. */
export class Processes {
  /** The call that started each process that is still running. */
  private readonly starters = new Map<string, string>();
  /** The process that each open call asks about. */
  private readonly asked = new Map<string, string>();

  noteCall(callId: string, input: Fields): void {
    for (const kind of ["session", "cell"]) {
      const id = asId(input[`${kind}_id`]);
      if (id !== undefined) this.asked.set(callId, `${kind}:${id}`);
    }
  }

  /** What an output says of its own call, and of the call that started its process. */
  endsOf(callId: string, output: unknown, outcome: Outcome): Outcome[] {
    const header = headerOf(output);
    const process = this.asked.get(callId);
    const own = { ...outcome, callId };
    this.asked.delete(callId);

    if (process === undefined) {
      if (!header?.running || outcome.exitCode !== undefined) return [own];
      this.starters.set(header.running, callId);
      return [{ callId, output: outcome.output, status: "running" }];
    }

    const starter = this.starters.get(process);
    if (starter === undefined || !header || header.running) return [own];
    this.starters.delete(process);
    return [own, { callId: starter, status: outcome.status, exitCode: outcome.exitCode }];
  }
}
