import { isRecord, lookUp } from "@stepfold/core/internal";
import type { Adapter, AdapterOptions } from "../../writer/adapter.ts";
import { asFields, asList, asText, asTime } from "../../writer/fields.ts";
import { hasContent } from "../../writer/unread-records.ts";
import { EXEC_EVENTS } from "./exec-events.ts";
import { readResponseItem } from "./response-items.ts";
import { ROLLOUT_LINES } from "./rollout-lines.ts";
import { Run } from "./run.ts";

/** Reads the events of `codex exec --json` and the Codex SDK, and saved rollouts, old and new. */
export function createCodexAdapter({ onDiagnostic }: AdapterOptions = {}): Adapter {
  const run = new Run(skip);

  function skip(cause: string): void {
    onDiagnostic?.({ code: "bad-record", message: `Skipped a Codex record: ${cause}.` });
  }

  function read(record: unknown): void {
    if (!isRecord(record)) return skip("it is not an object");

    const { payload } = record;
    const type = asText(record["type"]) ?? "";
    const readLine = lookUp(ROLLOUT_LINES, type);
    run.at = asTime(record["timestamp"]);

    if (readLine) return isRecord(payload) ? readLine(run, payload) : skip("it has no payload");
    // Codex keeps adding kinds of line that record its own state.
    if (isRecord(payload)) return hasContent(payload) ? run.unread.add(type) : undefined;
    if (type.startsWith("item.") && !isRecord(record["item"])) return skip("it has no item");
    (lookUp(EXEC_EVENTS, type) ?? readResponseItem)(run, record);
  }

  return {
    push(record) {
      // The first versions saved a session as one document.
      const { session, items } = asFields(record);
      if (session) for (const item of asList(items)) read(item);
      else read(record);
      return run.turn.take();
    },

    end() {
      run.close();
      const diagnostic = run.unread.take();
      if (diagnostic) onDiagnostic?.(diagnostic);
      return run.turn.take();
    },
  };
}
