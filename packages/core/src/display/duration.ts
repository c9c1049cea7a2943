import { formatNumber } from "./formats.ts";

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

const UNITS = [
  ["year", 365 * DAY],
  ["day", DAY],
  ["hour", HOUR],
  ["minute", MINUTE],
  ["second", SECOND],
] as const;

type Unit = (typeof UNITS)[number][0] | "millisecond";

/** From here on, the seconds of a duration are noise. */
const SECONDS_UNTIL = 10 * MINUTE;

/** A duration in one or two units. From a minute on it is rounded down, as a clock would show it. */
function partsOf(ms: number): (readonly [number, Unit])[] {
  // The bounds allow for rounding, so that nothing reads "1000ms" or "60.0s".
  if (ms < 999.5) return [[Math.round(ms), "millisecond"]];
  if (ms < 59_950) return [[ms / SECOND, "second"]];

  const whole = Math.max(ms, MINUTE);
  const units = UNITS.filter(([, size]) => size <= whole && (size > SECOND || ms < SECONDS_UNTIL));

  return units.slice(0, 2).flatMap(([unit, size], at) => {
    const count = Math.floor((whole % (units[at - 1]?.[1] ?? Infinity)) / size);
    return count > 0 ? [[count, unit] as const] : [];
  });
}

/** A duration in a language's own short units. */
export function formatSpan(ms: number, locale: string): string {
  return partsOf(ms)
    .map(([count, unit]) =>
      formatNumber(count, locale, { style: "unit", unit, maximumFractionDigits: 1 }),
    )
    .join(" ");
}

const SYMBOLS: Partial<Record<Unit, string>> = { hour: "h", minute: "min", second: "s" };

/** A duration in English: `250ms`, `1.4s`, `2 min 30 s`, `45 min`, `2 h 5 min`, `3 days 4 h`. */
export function formatDuration(ms: number): string {
  const words = partsOf(ms).map(([count, unit], at) => {
    if (unit === "millisecond") return `${count}ms`;
    if (unit === "second" && at === 0) return `${(Math.round(ms / 100) / 10).toFixed(1)}s`;
    return `${formatNumber(count)} ${SYMBOLS[unit] ?? (count === 1 ? unit : `${unit}s`)}`;
  });
  return words.join(" ");
}
