import { asAmount, asFields, type Fields } from "../../writer/fields.ts";

/**
 * Gives each run its share of the cost. A result has the cost of the session so far, and after
 * `--resume` that may include turns which this adapter never saw.
 */
export class Costs {
  /** The models that subagents have used. */
  readonly subagentModels = new Set<string>();
  /** The cost before this run, where it is known. */
  private earlier: number | undefined;
  private isResumed = false;

  /** A `SessionStart` hook is named after how the session began. */
  readHook(name: unknown): void {
    if (name === "SessionStart:startup") this.reset();
    this.isResumed ||= name === "SessionStart:resume";
  }

  reset(): void {
    this.earlier = 0;
  }

  shareOf(result: Fields): number | undefined {
    // A run that was stopped, or that crashed, reports zero.
    const total = asAmount(result["total_cost_usd"] ?? result["cost_usd"]);
    if (!total) return undefined;

    const { earlier } = this;
    this.earlier = total;
    if (earlier !== undefined && total >= earlier) return total - earlier;
    return this.countsOneRun(result) ? total : undefined;
  }

  /** `modelUsage` has the tokens that the cost is for, and `usage` the main agent's in this run. */
  private countsOneRun({ usage, modelUsage }: Fields): boolean {
    if (!modelUsage) return !this.isResumed;

    const { input_tokens: input, output_tokens: output } = asFields(usage);
    const subagentModels = [...this.subagentModels];
    let hasMain = false;

    for (const [model, figures] of Object.entries(asFields(modelUsage))) {
      const { inputTokens, outputTokens, cacheReadInputTokens, cacheCreationInputTokens } =
        asFields(figures);
      // A conversation is cached. Claude Code's small requests of its own, as for a title, are not.
      const isAside = !cacheReadInputTokens && !cacheCreationInputTokens;
      if (inputTokens === input && outputTokens === output) hasMain = true;
      else if (!isAside && !subagentModels.some((each) => model.startsWith(each))) return false;
    }
    return hasMain;
  }
}
