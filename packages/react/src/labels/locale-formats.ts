import { summarizeTurn, type ToolWords, type Turn, type TurnSummary } from "@stepfold/core";

type PluralForms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** A language's numbers, plurals and units. `Intl` is asked only when a label is first drawn. */
export function formatsOf(locale: string) {
  function numbers(options?: Intl.NumberFormatOptions): (value: number) => string {
    let format: Intl.NumberFormat | undefined;
    return (value) => (format ??= new Intl.NumberFormat(locale, options)).format(value);
  }

  const units = (unit: string, maximumFractionDigits = 1) =>
    numbers({ style: "unit", unit, maximumFractionDigits });

  const number = numbers();
  const percent = numbers({ style: "percent" });
  const [milliseconds, seconds, minutes] = [
    units("millisecond", 0),
    units("second"),
    units("minute"),
  ];
  const [bytes, kilobytes, megabytes] = [units("byte"), units("kilobyte"), units("megabyte")];
  let rules: Intl.PluralRules | undefined;

  return {
    number,
    compact: numbers({ notation: "compact", maximumFractionDigits: 1 }),

    /** Picks the form for a count, and puts the count in place of its `#`. A string is the only form. */
    plural: (forms: PluralForms | string) => (count: number) => {
      rules ??= new Intl.PluralRules(locale);
      const form = typeof forms === "string" ? forms : (forms[rules.select(count)] ?? forms.other);
      return form.replace("#", number(count));
    },

    // Rounded down, so that a run with a failure never reads 100%.
    percent: (value: number) => percent(Math.floor(value) / 100),
    time: (epochMs: number) => new Date(epochMs).toLocaleTimeString(locale),

    duration: (ms: number) => {
      if (ms < 999.5) return milliseconds(ms);
      return ms < 59_950 ? seconds(ms / 1000) : minutes(ms / 60_000);
    },

    // Rounded down, so that a limit is never overstated.
    size: (count: number) => {
      if (count >= 1e6) return megabytes(Math.floor(count / 1e5) / 10);
      return count >= 1e3 ? kilobytes(Math.floor(count / 100) / 10) : bytes(count);
    },

    cost: (amount: number, currency: string) => {
      const maximumFractionDigits = amount < 0.01 ? 4 : 2;
      // The code is the source's, and `Intl` throws on one that is not three letters.
      return /^[a-z]{3}$/i.test(currency)
        ? numbers({ style: "currency", currency, maximumFractionDigits })(amount)
        : `${numbers({ maximumFractionDigits })(amount)} ${currency}`;
    },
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
