import { usageReader } from "../../writer/usage-reader.ts";

export const usageOf = usageReader({
  input: ["input_tokens"],
  output: ["output_tokens"],
  cacheRead: ["cache_read_input_tokens"],
  cacheWrite: ["cache_creation_input_tokens"],
});
