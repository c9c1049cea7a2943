import type { Attachment } from "@stepfold/core";
import { asFields, asList, asText } from "../../writer/fields.ts";

export function attachmentsOf(content: unknown): Attachment[] {
  return asList(content)
    .map(asFields)
    .filter((part) => asText(part["type"]) && part["type"] !== "text")
    .map((part) => {
      // Before 1.0, a `binary` part held these fields itself.
      const source = asFields(part["source"] ?? part);
      const valueIf = (type: string) => asText(source[source["type"] === type ? "value" : type]);

      const mediaType = asText(source["mimeType"]);
      const data = valueIf("data");
      return {
        name: asText(part["filename"] ?? asFields(part["metadata"])["filename"]),
        mediaType,
        url: valueIf("url") ?? (data && `data:${mediaType ?? ""};base64,${data}`),
      };
    });
}
