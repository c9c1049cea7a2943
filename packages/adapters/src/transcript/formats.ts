import type { FormatReader } from "../adapter.ts";
import { claudeCodeReader } from "../claude-code/reader.ts";
import { anthropicReader } from "../anthropic/reader.ts";

/**
 * The formats that `readTranscript` knows. Where two score the same, the earlier one wins, so
 * `openai-chat`, which reads plain `{ role, content }` histories, comes first.
 */
export const FORMATS: readonly FormatReader[] = [
  // One reader a line.
  claudeCodeReader,
  anthropicReader,
];
