import { summarizeTurn, type ToolWords, type Turn, type TurnSummary } from "@stepfold/core";
import {
  formatCompact,
  formatCost,
  formatExact,
  formatNumber,
  formatPercent,
  formatSize,
  formatSpan,
  lookUp,
  plural,
  timeFormat,
  type NamedToolWords,
  type PluralForms,
} from "@stepfold/core/internal";

/** The formats that English uses, bound to another language. */
export function formatsOf(locale: string) {
  return {
    number: (value: number) => formatNumber(value, locale),
    exact: (value: number) => formatExact(value, locale),
    compact: (value: number) => formatCompact(value, locale),
    /** A string is the only form. */
    plural: (forms: PluralForms | string) =>
      plural(typeof forms === "string" ? { other: forms } : forms, locale),
    percent: (percent: number) => formatPercent(percent, locale),
    time: timeFormat(locale, { timeStyle: "medium" }),
    /** The same on a server and in a browser, whatever their time zones. */
    moment: timeFormat(locale, {
      year: "numeric",
      month: "numeric",
      day: "numeric",
      hour: "2-digit",
      minute: "2-digit",
      hourCycle: "h23",
      timeZone: "UTC",
      timeZoneName: "short",
    }),
    duration: (ms: number) => formatSpan(ms, locale),
    size: (bytes: number) => formatSize(bytes, locale),
    cost: (amount: number, currency: string) => formatCost(amount, currency, locale),
  };
}

export function words(
  base: string,
  active: string,
  past: string,
  tally: ToolWords["tally"],
): ToolWords {
  return { base, active, past, tally };
}

type CommonVerb = "create" | "update" | "add" | "send" | "cancel" | "save";

/**
 * Words a tool from its English name. The verb is translated, from these or from `toolWords`, and the
 * rest is quoted as the name that it is.
 */
export function namedWords(
  verbs: Record<CommonVerb, readonly [base: string, active: string, past: string]>,
  object: NamedToolWords["object"],
  times: (count: number) => string,
): NamedToolWords {
  return {
    verb(verb) {
      const forms = lookUp(verbs, verb);
      return forms && { base: forms[0], active: forms[1], past: forms[2] };
    },
    object,
    repeated: (phrase, count) => `${phrase} ${times(count)}`,
  };
}

const OUTCOMES = ["succeeded", "failed", "denied", "blocked"] as const;

type Narration = {
  noCalls: string;
  outcomes: Record<(typeof OUTCOMES)[number], (count: number) => string>;
  /** There are no outcomes while no call has ended. */
  calls: (total: number, outcomes: readonly string[]) => string;
  ending: (reason: TurnSummary["endReason"], durationMs: number | undefined) => string;
};

/** A turn's narrative from its figures alone: what the calls came to, and how it ended. */
export function narrator({ noCalls, outcomes, calls, ending }: Narration, space = " ") {
  return (_written: string, turn: Turn): string => {
    const { toolCalls, endReason, durationMs } = summarizeTurn(turn);
    const counts = OUTCOMES.flatMap((key) => (toolCalls[key] ? outcomes[key](toolCalls[key]) : []));
    const work = toolCalls.total === 0 ? noCalls : calls(toolCalls.total, counts);
    return work + space + ending(endReason, durationMs);
  };
}
