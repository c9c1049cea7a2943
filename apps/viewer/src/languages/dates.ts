const DAY_MS = 86_400_000;

const midnightOf = (at: number) => new Date(at).setHours(0, 0, 0, 0);

/** Dates in the reader's language and time zone. A file may hold a time that no date can. */
export function datesIn(tag: string) {
  const formatOf = (options: Intl.DateTimeFormatOptions) => {
    const format = new Intl.DateTimeFormat(tag, { ...options, numberingSystem: "latn" });
    return (at: number) => (Number.isNaN(midnightOf(at)) ? "" : format.format(at));
  };

  const relative = new Intl.RelativeTimeFormat(tag, { numeric: "auto" });
  const thisYear = formatOf({ weekday: "short", day: "numeric", month: "long" });
  const otherYear = formatOf({ dateStyle: "long" });

  return {
    time: formatOf({ timeStyle: "short" }),
    whole: formatOf({ dateStyle: "medium", timeStyle: "short" }),
    iso: (at: number): string | undefined => new Date(at).toJSON() ?? undefined,

    day: (at: number): string => {
      const days = Math.round((midnightOf(at) - midnightOf(Date.now())) / DAY_MS);
      if (days === 0 || days === -1) return relative.format(days, "day");
      return (new Date(at).getFullYear() === new Date().getFullYear() ? thisYear : otherYear)(at);
    },
  };
}
