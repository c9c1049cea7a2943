import type { Adapter, AdapterOptions } from "../../writer/adapter.ts";
import { defineFormat } from "../../writer/define-format.ts";
import type { Writer } from "../../writer/writer.ts";
import { detect } from "./detect.ts";
import { StrandsReader } from "./strands.ts";

/** Strands wraps Converse's events and messages, so its reader takes bare ones too. */
function read(writer: Writer) {
  const reader = new StrandsReader(writer);
  return { push: (record: unknown) => reader.push(record), end: () => reader.end() };
}

export const bedrockFormat = defineFormat({ name: "bedrock", detect, read });

/** Reads Bedrock's Converse API, as a stream or as messages, and the events of Strands Agents. */
export function createBedrockAdapter(options?: AdapterOptions): Adapter {
  return bedrockFormat.createAdapter(options);
}
