import { asFields } from "../../writer/fields.ts";
import { errorText } from "./error-text.ts";

/** A function's response has no status. Gemini's docs suggest an `error` key, and ADK's `status: "error"`. */
export function failureIn(response: unknown): string | undefined {
  const { error, status, error_message: message, errorMessage } = asFields(response);
  if (!error && status !== "error") return undefined;
  return errorText(error || message || errorMessage || response);
}
