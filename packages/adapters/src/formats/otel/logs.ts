import { asFields, asId, asList, asText } from "../../writer/fields.ts";
import { camelFields } from "../common/camel-fields.ts";
import { eventFields } from "./dialects.ts";
import { decoded } from "./messages.ts";
import { attributesOf, valueOf, type Span } from "./spans.ts";

/** A log record, as an event of the span within which it was written. */
export type LoggedEvent = Span["events"][number] & { readonly spanId: string };

function eventOf(record: unknown): LoggedEvent {
  const { traceId, spanId, eventName, body, attributes: given } = camelFields(record);
  const attributes = attributesOf(given);
  return {
    spanId: `${asId(traceId) ?? ""}:${asId(spanId) ?? ""}`,
    name: asText(eventName || attributes["event.name"]) ?? "",
    attributes: { ...eventFields(attributes), ...asFields(decoded(valueOf(body))) },
  };
}

/** Some instrumentations keep messages in log records. Nothing, if this is no document of logs. */
export function loggedIn(record: unknown): LoggedEvent[] | undefined {
  const { resourceLogs, resource_logs: resources = resourceLogs } = asFields(record);
  if (!resources) return undefined;
  return asList(resources)
    .flatMap((resource) => asList(camelFields(resource)["scopeLogs"]))
    .flatMap((scope) => asList(camelFields(scope)["logRecords"]))
    .map(eventOf)
    .filter(({ name }) => name.startsWith("gen_ai."));
}
