import { asFields, asText } from "../../writer/fields.ts";

/** What a failed call's row says, whether the source gave a message, an error object or any data. */
export function errorText(error: unknown): string {
  return asText(error) ?? asText(asFields(error)["message"]) ?? JSON.stringify(error) ?? "";
}
