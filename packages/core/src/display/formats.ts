// Every language's numbers and plurals. The locale is never left to the runtime, so that a server
// and a browser write the same text. A formatter is costly: each is made once, on first use.

/** A text for each plural category, with `#` for the count. */
export type PluralForms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

const numberFormats: Record<string, Intl.NumberFormat> = {};
const pluralRules: Record<string, Intl.PluralRules> = {};

export function formatNumber(value: number, locale = "en", options?: Intl.NumberFormatOptions) {
  // The first formatter takes a browser about 10 ms to make, and a first paint in English needs none.
  if (locale === "en" && !options && /^[1-9]\d{0,2}$/.test(String(value))) return String(value);

  const key = locale + JSON.stringify(options);
  return (numberFormats[key] ??= new Intl.NumberFormat(locale, options)).format(value);
}

/** Words a count by its plural category. */
export function plural(forms: PluralForms, locale = "en") {
  return (count: number): string => {
    const category = (pluralRules[locale] ??= new Intl.PluralRules(locale)).select(count);
    return (forms[category] ?? forms.other).replace("#", formatNumber(count, locale));
  };
}

/** An English plural, which adds an "s" unless it is given. */
export function counted(one: string, other = `${one}s`) {
  return (count: number) => (count === 1 ? one : other).replace("#", formatNumber(count));
}

/** With every digit of its fraction. */
export function formatExact(value: number, locale?: string): string {
  return formatNumber(value, locale, { maximumFractionDigits: 20 });
}

export function formatCompact(value: number, locale?: string): string {
  if (value < 1000 && Number.isInteger(value) && value > 0) return formatNumber(value, locale);
  return formatNumber(value, locale, { notation: "compact", maximumFractionDigits: 1 });
}

export function formatCost(amount: number, currency: string, locale?: string): string {
  const maximumFractionDigits = amount < 0.01 ? 4 : 2;
  // The code is the source's, and `Intl` throws on one that is not three letters.
  return /^[a-z]{3}$/i.test(currency)
    ? formatNumber(amount, locale, { style: "currency", currency, maximumFractionDigits })
    : `${formatNumber(amount, locale, { maximumFractionDigits })} ${currency}`;
}

/** Rounded down, so that a run with a failure never reads 100%. */
export function formatPercent(percent: number, locale?: string): string {
  return formatNumber(Math.floor(percent) / 100, locale, { style: "percent" });
}

/** Rounded down, so that a limit is never overstated. */
export function formatSize(bytes: number, locale?: string): string {
  const [size, unit] =
    bytes >= 1e6 ? [1e6, "megabyte"] : bytes >= 1e3 ? [1e3, "kilobyte"] : [1, "byte"];

  return formatNumber(Math.floor((bytes * 10) / size) / 10, locale, {
    style: "unit",
    unit,
    unitDisplay: size > 1 ? "short" : "long",
  });
}

export function timeFormat(locale: string, options: Intl.DateTimeFormatOptions) {
  let format: Intl.DateTimeFormat | undefined;

  return (epochMs: number): string => {
    const date = new Date(epochMs);
    // `Intl` throws on a time beyond the range of a date.
    if (Number.isNaN(date.getTime())) return "";
    return (format ??= new Intl.DateTimeFormat(locale, options)).format(date);
  };
}
