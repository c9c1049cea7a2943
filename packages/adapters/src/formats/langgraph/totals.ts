import type { Usage } from "@stepfold/core";
import { isRecord } from "@stepfold/core/internal";
import { asAmount, asFields, type Fields } from "../../writer/fields.ts";
import type { Writer } from "../../writer/writer.ts";
import { addedUsage } from "../common/usage.ts";

/** LangChain counts cached tokens as input, whatever the provider. */
export function usageOf(value: unknown): Usage | undefined {
  if (!isRecord(value)) return undefined;

  const details = asFields(value["input_token_details"]);
  const read = asAmount(details["cache_read"]) ?? 0;
  const written = asAmount(details["cache_creation"]) ?? 0;
  return {
    inputTokens: Math.max(0, (asAmount(value["input_tokens"]) ?? 0) - read - written),
    outputTokens: asAmount(value["output_tokens"]) ?? 0,
    ...(read > 0 && { cacheReadTokens: read }),
    ...(written > 0 && { cacheWriteTokens: written }),
  };
}

/** A whole message's figures. Before `usage_metadata`, each provider's own were kept. */
export function figuresOf(message: Fields): unknown {
  const metadata = asFields(message["response_metadata"]);
  const own = asFields(metadata["token_usage"] ?? metadata["tokenUsage"] ?? metadata["usage"]);
  const input = own["prompt_tokens"] ?? own["promptTokens"] ?? own["input_tokens"];
  const output = own["completion_tokens"] ?? own["completionTokens"] ?? own["output_tokens"];
  return (
    message["usage_metadata"] ??
    (input ? { input_tokens: input, output_tokens: output } : undefined)
  );
}

/** One turn's counts. State repeats a turn from its start, so one that was seen from there reports totals. */
export class Totals {
  private readonly writer: Writer;
  private readonly total: boolean;
  private modelCalls = 0;
  private usage: Usage = {};

  constructor(writer: Writer) {
    this.writer = writer;
    this.total = writer.address !== undefined;
  }

  addModelCall(model: string | undefined): void {
    this.writer.modelCall({ model, count: this.total ? ++this.modelCalls : undefined });
  }

  addUsage(change: Usage, model: string | undefined): void {
    const { writer, total } = this;
    this.usage = addedUsage(this.usage, change);

    const figures = Object.entries(total ? this.usage : change);
    const known = Object.fromEntries(figures.filter(([, figure]) => Number(figure) >= 0));
    writer.startTurn();
    writer.usage({ total, model, ...known });
  }
}
