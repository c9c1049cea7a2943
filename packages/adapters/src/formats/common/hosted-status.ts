import type { ToolStatus } from "@stepfold/core";
import { outputText } from "@stepfold/core/internal";
import { asFields, asId, asList, asText, type Fields } from "../../writer/fields.ts";
import type { Outcome } from "../../writer/outcome.ts";

/** How a call that OpenAI ran itself went, by the last form of its item. */
export function hostedStatus({ status, result, output }: Fields): ToolStatus {
  if (status === "failed") return status;
  if (status === "incomplete") return "interrupted";

  // A finished image is still called "generating". Without a result, such a call was cut off.
  return !status || status === "completed" || result || output ? "succeeded" : "interrupted";
}

/** The result that a hosted call's own item holds. */
export function hostedResult(item: Fields): Outcome {
  const { error, output, results, outputs, action } = item;
  const status = error ? "failed" : hostedStatus(item);
  const logs = asList(outputs).flatMap((each) => asText(asFields(each)["logs"]) ?? []);

  return {
    status,
    output:
      logs.length > 0
        ? logs.join("\n")
        : (output ?? results ?? asFields(action)["sources"] ?? undefined),
    error: asText(error) ?? asText(asFields(error)["message"]) ?? outputText(error),
  };
}

/** The images that a hosted call made. */
export function imagesOf(item: Fields): { url: string; mediaType?: string }[] {
  const result = asId(item["result"]);
  if (item["type"] === "image_generation_call" && result) {
    const format = asText(item["output_format"]) ?? "png";
    const mediaType = `image/${format === "svg" ? "svg+xml" : format}`;
    return [{ url: `data:${mediaType};base64,${result}`, mediaType }];
  }
  return asList(item["outputs"]).flatMap((output) => {
    const url = asId(asFields(output)["url"]);
    return url ? [{ url }] : [];
  });
}
