import { createContext, useContext } from "react";
import { defaultLabels, type Labels } from "stepfold";
import type { CompareWords } from "../compare/compare-words.ts";
import { datesIn } from "./dates.ts";
import { english } from "./en.ts";

/** For each plural category, with `#` for the count. */
type Plural = Partial<Record<Intl.LDMLPluralRule, string>> & { readonly other: string };

/** The viewer's own strings. */
export type Words = {
  readonly loading: string;
  readonly waiting: string;
  readonly following: string;
  readonly stoppedReading: string;
  readonly lost: string;
  /** How many values an export masked. It must not promise that there are no others. */
  readonly masked: Plural;
  /** How many records of the file are missing from the page. */
  readonly skipped: Plural;
  readonly withoutReasoning: (masked: string) => string;
  readonly find: string;
  readonly sessions: string;
  readonly count: Plural;
  readonly reading: (read: string, total: string) => string;
  readonly search: string;
  readonly searching: string;
  /** How many calls of a session failed. */
  readonly failed: Plural;
  /** A session stops at a request for approval, or at a call that its host runs. */
  readonly asks: string;
  readonly compare: string;
  /** The name of a session's tick box. */
  readonly tick: (title: string) => string;
  readonly comparison: CompareWords;
  readonly tickAnother: string;
  readonly untick: string;
  readonly unknown: (id: string) => string;
  readonly deleted: string;
  readonly replaced: string;
  /** A followed session stops short of an answer, and nothing has been written since that time. */
  readonly quiet: (time: string) => string;
  /** The file has just gone still in the middle of a run: as a sentence, and as a status. */
  readonly still: (time: string) => string;
  readonly mayRun: string;
  /** In place of "Running", on a call of such a run. */
  readonly noResult: string;
  /** The file had faults, and nothing was lost by them. */
  readonly repaired: string;
  readonly line: (line: string) => string;
  readonly noMatch: string;
  readonly turns: Plural;
  readonly replay: string;
  /** Under a replay's last step, where a live run would say that it waits for the model. */
  readonly goesOn: string;
  readonly pause: string;
  readonly position: string;
  readonly step: (step: string, steps: string) => string;
};

export type Translation = {
  readonly words: Words;
  /** Those of the components, which are English without them. */
  readonly labels?: Labels;
  readonly dir?: "rtl";
};

/** By the tag that the page is given. Only the one that is chosen is run. */
const TRANSLATIONS: Record<string, () => Promise<Translation>> = {
  en: () => Promise.resolve({ words: english }),
  de: () => import("./de.ts"),
  es: () => import("./es.ts"),
  ja: () => import("./ja.ts"),
  "zh-Hans": () => import("./zh-cn.ts"),
  ar: () => import("./ar.ts"),
};

/** A Chinese tag counts by its script, so that a reader of Traditional gets their next choice. */
function shippedTag(wanted: string): string {
  try {
    const { language, script } = new Intl.Locale(wanted).maximize();
    return language === "zh" ? `zh-${script}` : language;
  } catch {
    return "";
  }
}

function languageOf(tag: string, { words, labels = defaultLabels, dir }: Translation) {
  const rules = new Intl.PluralRules(tag);
  // Western digits, as in the components' labels.
  const digits = new Intl.NumberFormat(tag, { numberingSystem: "latn" });
  const number = (value: number) => digits.format(value);
  const counted = (forms: Plural, count: number) =>
    (forms[rules.select(count)] ?? forms.other).replace("#", number(count));
  const turnCount = (count: number) => counted(words.turns, count);

  return { tag, dir: dir ?? "ltr", words, labels, number, counted, turnCount, dates: datesIn(tag) };
}

/** The first of the reader's languages that is shipped, or else English. */
export async function loadLanguage(wanted: readonly string[]) {
  const tag = wanted.map(shippedTag).find((each) => Object.hasOwn(TRANSLATIONS, each)) ?? "en";
  return languageOf(tag, (await TRANSLATIONS[tag]?.()) ?? { words: english });
}

export const LanguageContext = createContext(languageOf("en", { words: english }));

export function useLanguage() {
  return useContext(LanguageContext);
}
