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

type Narration = {
  noCalls: string;
  /** A sentence of tallies, such as "Read 3 files". */
  did: (deeds: readonly string[]) => string;
  ending: (reason: TurnSummary["endReason"]) => string;
};

/** A turn's narrative: what its calls did, and how it ended. The figures stand under it. */
export function narrator({ noCalls, did, ending }: Narration, space = " ") {
  return (_written: string, turn: Turn, deeds: readonly string[] = []): string => {
    const { toolCalls, endReason } = summarizeTurn(turn);
    const work = toolCalls.total === 0 ? [noCalls] : deeds.length > 0 ? [did(deeds)] : [];
    return [...work, ending(endReason)].join(space);
  };
}
