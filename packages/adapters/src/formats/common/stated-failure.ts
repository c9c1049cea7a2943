import { asFields, asText, parsedOrText } from "../../writer/fields.ts";
import { errorText } from "./error-text.ts";

/** A record with such a key describes some other thing, such as a job, whose failure is its own. */
const IDENTITY = /^(?:id|name|title)$|(?:[a-z]Id|_id)$/;

/**
 * The error, where a tool returned its failure as data. Gemini's docs suggest an `error` key and
 * ADK's `status: "error"`, and tools also say `success: false`.
 */
export function failureIn(response: unknown): string | undefined {
  const fields = asFields(response);
  const { error, status, success } = fields;
  const message = fields["error_message"] || fields["errorMessage"];
  const word = asText(status)?.toLowerCase();

  const isStated = error || word === "error" || success === false;
  const isHinted = word ? word === "failed" || word === "failure" : message && !success;
  const hasFailed =
    isStated || (isHinted && !Object.keys(fields).some((key) => IDENTITY.test(key)));
  return hasFailed ? errorText(error || message || response) : undefined;
}

const OPENS_WITH_FAILURE = /^\{\s*"(?:error"|status":\s*"error"|success":\s*false)/;

/** The same, where a tool's value may have been turned into JSON text. It must open with its failure. */
export function failureInOutput(output: unknown): string | undefined {
  const isJson = typeof output === "string" && OPENS_WITH_FAILURE.test(output);
  return failureIn(isJson ? parsedOrText(output) : output);
}
