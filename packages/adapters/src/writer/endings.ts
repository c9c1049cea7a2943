import type { EndReason } from "@stepfold/core";
import { lookUp } from "@stepfold/core/internal";

/** Compatible servers and LangChain both pass on each provider's own word. */
const FINISH_REASONS: Record<string, EndReason> = {
  length: "max-tokens",
  model_length: "max-tokens",
  max_tokens: "max-tokens",
  max_output_tokens: "max-tokens",
  model_context_window_exceeded: "max-tokens",
  max_messages: "max-iterations",
  content_filter: "refused",
  content_filtered: "refused",
  guardrail_intervened: "refused",
  prohibited_content: "refused",
  recitation: "refused",
  refusal: "refused",
  safety: "refused",
  sensitive: "refused",
  error: "error",
  network_error: "error",
  malformed_function_call: "error",
  reasoning_deadline_exceeded: "timeout",
  insufficient_system_resource: "interrupted",
  abort: "interrupted",
};

/** Undefined where the model stopped in the ordinary way. */
export function reasonFor(finishReason = ""): EndReason | undefined {
  return lookUp(FINISH_REASONS, finishReason.toLowerCase());
}
