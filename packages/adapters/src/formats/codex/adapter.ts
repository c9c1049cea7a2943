import { isRecord, lookUp } from "@stepfold/core/internal";
import type { Adapter, AdapterOptions } from "../../writer/adapter.ts";
import { defineFormat } from "../../writer/define-format.ts";
import { asFields, asList, asText, asTime } from "../../writer/fields.ts";
import type { Writer } from "../../writer/writer.ts";
import { detect } from "./detect.ts";
import { EXEC_EVENTS } from "./exec-events.ts";
import { readResponseItem } from "./response-items.ts";
import { ROLLOUT_LINES } from "./rollout-lines.ts";
import { Run } from "./run.ts";

function read(writer: Writer) {
  const run = new Run(writer);

  function readRecord(record: unknown): void {
    if (!isRecord(record)) return writer.skip("it is not an object");

    const { payload } = record;
    const type = asText(record["type"]) ?? "";
    const readLine = lookUp(ROLLOUT_LINES, type);
    writer.at = asTime(record["timestamp"]);

    if (readLine)
      return isRecord(payload) ? readLine(run, payload) : writer.skip("it has no payload");
    // Codex keeps adding kinds of line that record its own state.
    if (isRecord(payload)) return writer.unreadIfContent(payload, type);
    (lookUp(EXEC_EVENTS, type) ?? readResponseItem)(run, record);
  }

  return {
    push(record: unknown) {
      // The first versions saved a session as one document.
      const { session, items } = asFields(record);
      if (session) for (const item of asList(items)) readRecord(item);
      else readRecord(record);
    },
    end: () => void (run.isMarked = false),
  };
}

export const codexFormat = defineFormat({ name: "codex", detect, read });

/** Reads the events of `codex exec --json` and the Codex SDK, and saved rollouts, old and new. */
export function createCodexAdapter(options?: AdapterOptions): Adapter {
  return codexFormat.createAdapter(options);
}
