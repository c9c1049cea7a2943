import { isSecretName } from "../secrets/secret-name.ts";
import { asFields, isRecord, type Fields } from "../timeline/values.ts";
import { fieldOf, isSecretArgument, listText, publicName } from "./target.ts";
import type { TargetStyle } from "./wording.ts";

/** The arguments that name what a call acts on, best first. Each is tested on the name's words. */
const RANKS = [
  /^(?:search )?(?:query|queries|q|sql|statement|jql|cql|keywords?|terms?|pattern|question)$/,
  /^(?:command|expression|urls?|uri|(?:file ?)?paths?|file ?name)$/,
  /^(?:id|to|recipients?)$/,
  /^(?:title|name|key|subject|summary|element|selector)$/,
  /(?:^| )(?:city|location|address|email|symbol|ticker|sku|slug|topic|channel|name|title)$/,
  / (?:ids?|number|key|url|path)$/,
  /^(?:repo|table|destination|timezone|prompt|description|message|text|code|script)$/,
];

const STYLES: readonly (readonly [RegExp, TargetStyle])[] = [
  [/(?:paths?|file ?name)$/, "path"],
  [/^(?:sql|statement|jql|cql|command|expression|pattern|selector|code|script)$/, "code"],
];

/** Some tools take one object, such as `{ params: { id } }`. */
function argumentsOf(input: unknown): Fields {
  const args = asFields(input);
  const [key, ...others] = Object.keys(args);
  const only = key !== undefined && others.length === 0 && !isSecretName(key) && fieldOf(args, key);
  return isRecord(only) ? only : args;
}

/**
 * The argument that best names what an unknown tool acts on, whole and unmasked. `subject` is what
 * its name is about: for "invoice", `invoiceId` comes before all else.
 */
export function guessTarget(
  input: unknown,
  subject: string,
): { text: string; style: TargetStyle } | undefined {
  const args = argumentsOf(input);
  const keys = Object.keys(args).slice(0, 50);
  const nouns = new Set(subject.toLowerCase().split(" "));

  const candidates = keys.flatMap((key) => {
    const value = fieldOf(args, key);
    const text = listText(value)?.trim();
    const words = publicName(key);
    if (!text || words === undefined || isSecretName(key) || isSecretArgument(args, key, text))
      return [];

    const noun = words.replace(/ (?:ids?|name|number|key|title)$/, "");
    // A bare `message` or `comment` is the content, and says less than where it goes.
    const isSubject = nouns.has(noun) && (noun !== words || !/\s/.test(text.slice(0, 200)));
    const listed = RANKS.findIndex((pattern) => pattern.test(words));
    const isAlone = keys.length === 1 && typeof value !== "number";

    const rank = isSubject && listed !== 0 ? 0.5 : listed === -1 && isAlone ? RANKS.length : listed;
    return rank === -1 ? [] : { text, words, rank };
  });

  const [best] = candidates.toSorted((a, b) => a.rank - b.rank);
  if (!best) return undefined;

  const isSql = /^(?:select\b[^]*\bfrom|insert into|delete from) /i.test(best.text.slice(0, 400));
  const style = isSql ? "code" : STYLES.find(([pattern]) => pattern.test(best.words))?.[1];
  return { text: best.text, style: style ?? "text" };
}
