import type { FormatReader } from "../../writer/adapter.ts";
import { asFields, asText } from "../../writer/fields.ts";
import { createLogAdapter } from "./adapter.ts";

const OWN_METHODS = /^session\/(?:update|request_permission|prompt|new|load|cancel)$/;

export const acpReader: FormatReader<"acp"> = {
  name: "acp",

  detect(record) {
    const message = asFields(record);
    const { jsonrpc, method, params, result, update = message } = message;
    if (OWN_METHODS.test(asText(method) ?? "") || asFields(update)["sessionUpdate"]) return 2;
    if (jsonrpc !== "2.0") return 0;

    // MCP has the same handshake, but its version is a date.
    const { protocolVersion, stopReason } = asFields(result ?? params);
    return typeof protocolVersion === "number" || stopReason ? 2 : 0;
  },

  createAdapter: (options) => createLogAdapter(options, () => []),
};
