import { asFields, asList, type Fields } from "../../writer/fields.ts";

/** The event, the message or the list of messages that a record holds. */
export function unwrapped(record: unknown): Fields {
  // A plugin's log names the hook that was called, and a client's log the direction.
  const isHook = Array.isArray(record) && record[0] === "event";
  const line = asFields(isHook ? record[1] : record);
  if (line["type"] && line["properties"]) return line;
  const outer = line["dir"] || line["direction"] ? asFields(line["msg"] ?? line["message"]) : line;

  // The stream of all projects wraps each event, and so does a plugin's hook.
  const fields = asFields(outer["payload"] ?? outer["event"] ?? outer);
  const { type, data } = fields;
  if (type || !data) return fields;

  // The SDK gives each response as `{ data, request, response }`.
  if (asFields(data)["parts"]) return asFields(data);
  return asFields(asList(data)[0])["parts"] ? { messages: data } : fields;
}
