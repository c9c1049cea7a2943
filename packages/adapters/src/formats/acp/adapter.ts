import type { Adapter, AdapterOptions } from "../../writer/adapter.ts";
import { defineFormat } from "../../writer/define-format.ts";
import { asFields, asText } from "../../writer/fields.ts";
import { NamedTurns, type TimelineOptions } from "../../writer/named-turns.ts";
import type { Writer } from "../../writer/writer.ts";
import type { Turns } from "./session.ts";
import { Wire } from "./wire.ts";

const OWN_METHODS = /^session\/(?:update|request_permission|prompt|new|load|cancel)$/;

function detect(record: unknown): 0 | 2 {
  const message = asFields(record);
  const { jsonrpc, method, params, result, update = message } = message;
  if (OWN_METHODS.test(asText(method) ?? "") || asFields(update)["sessionUpdate"]) return 2;
  if (jsonrpc !== "2.0") return 0;

  // MCP has the same handshake, but its version is a date.
  const { protocolVersion, stopReason } = asFields(result ?? params);
  return typeof protocolVersion === "number" || stopReason ? 2 : 0;
}

function read(writer: Writer, { timeline }: TimelineOptions) {
  const turns: Turns = new NamedTurns(writer, timeline);
  const wire = new Wire(writer, () => turns);

  return {
    push(record: unknown) {
      for (const message of Array.isArray(record) ? record : [record]) wire.read(message);
    },
    end: () => wire.end(),
  };
}

export const acpFormat = defineFormat({ name: "acp", detect, read });

/**
 * Reads the Agent Client Protocol, version 1 or the version 2 preview: the agent's messages, with
 * or without the client's. For a live agent, see `connectAcp`.
 */
export function createAcpAdapter(options?: AdapterOptions): Adapter {
  return acpFormat.createAdapter({ ...options, timeline: "unseen" });
}
