import { matchAt, pattern, type Finding, type Span } from "./pattern.ts";
import { secrecyOf, STEM, type Secrecy } from "./secret-name.ts";
import { isSecretValue, JUDGED_LENGTH, randomRuns } from "./secret-value.ts";

const sticky = (source: RegExp) => new RegExp(source, `${source.flags}y`);

const NAME_END = new RegExp(pattern`(?:${STEM})(?:[\w.-]{0,40}\w)?`, "gi");
const NAME_START = /(?<=([\w.-]{0,40}))/y;

const QUOTE = /\\{0,7}["'`]/;

/** What binds a value to a name: `a=`, `a: `, `"a":`, `["a"] = `, `a: str = `, `--a `, `<a>`. */
const BINDER = sticky(
  pattern`(?:${[
    pattern`(?:${QUOTE})?,?\s{1,40}(?:${QUOTE})?value(?:${QUOTE})? ?[:=] ?`,
    pattern`(?:: ?[\w&'[\]<>|?. ]{1,30}| string|\[\d{0,4}])? ?=\s{0,40}(?=[bfnru@]?${QUOTE})`,
    // In YAML, one word alone on the next line. Not a nested key or list, nor the body of `if token:`.
    /(?<![^\s-] \S{1,40}):[ |>-]{0,9}\r?\n {1,40}(?![\s#-]|\S{0,99}(?::| [^\s#]))/,
    pattern`(?:${QUOTE}\]?|\*\*)?[ \t]{0,40}(?:=>|：|[:?]?=(?!=)|(?<=\{\w{1,60}):-|(?<! ):(?![-?+:])(?:\*\*)?)[ \t]{0,40}`,
    /(?<=(?:^|\s)--?[\w-]{1,40}) (?!-)/,
    /"?>(?=[^\s<]{1,999}<\/)/,
  ]})`,
);

/** What may put a literal beside a name: `get("a", `, `a || `, `setA(`, `A `, `a is `. */
const LOOSE_BINDER = sticky(
  pattern`(?:${QUOTE}[)\]]?)?(?:(?<=["']), ?| (?:\|\||\?\?|or|is:?) |\(| )(?=${QUOTE})`,
);

const OPENING_QUOTE = /[bfnru@]?(\\{0,7})(["'`])(?:\2\2)?(?![\s)]|[,;][\s"'])/iy;

/**
 * Text up to a space. A separator ends it before another name or a command, and otherwise belongs
 * to it, as any punctuation may to a password. A run is written `xx*`: in a process that has compiled
 * very many patterns, V8 overflows its stack on megabytes of `x+`.
 */
const UNQUOTED =
  /(?:[^\s"'`\\;|&,<>\u2e80-\uffff][^\s"'`\\;|&,<>\u2e80-\uffff]*|[;|&,<>](?![\w.-]{1,24}(?: [A-Z]\w{1,9})?[=:](?!=)|[a-z./-]{0,40}(?:[\s"'`\\;|&,)>]|$))|(?<=\w)["'`](?=\w)|\\(?![nrtu"'`\\\s])){1,99}/y;

/** In a `.env` file a value runs to the end of its line, whatever punctuation it holds. */
const ENV_LINE =
  /(?<=^(?:export |[+-])?[A-Z\d_]{1,80}=)(?:(?!\\n)\S){1,256}(?: [a-zA-Z\d]{16,99})?$/my;

/** The quote closed a string that code is added to, or opens a shell's command. */
const NO_STRING = /^.[+,.;:]\W?[a-z_$][\w.$]{0,15}(?:\W|$)|^`[a-z]+ /i;

/** A further member of a list of keys. */
const NEXT_IN_LIST =
  /(["']?(?:, ?|,?\r?\n {0,40}(?:- )?)["']?)([\w+/-]{16,999}=*)(?=["']?(?:[,\]\r\n]|$))/y;

const PLAIN_TEXT = /[^\\"'`\r\n]*/y;

const SCHEME = /[a-z][\w-]{1,20} /iy;

/** A call, a member, an index, a type's arguments or an operator. */
const CODE =
  /^[([{!~=/-]|^[&*@$:+]*[a-z_$][\w$]*(?:[([<{,;)]|[?!]?\.[a-z_#$]|->|::|[?!]$|:$)|^[&*@:$][a-z_]+$/i;

/** A random word that follows a name within a few words, or starts the next line as its value. */
const NEARBY =
  /((?:[^\n]{0,48}?[^\w\n+/.-]|[^\n]{0,12}\r?\n[\s\d|→+-]{0,24}(?:(?:value|default)\W{1,4}|<string>|["'])?))(?<![\w+/.-])(\w[\w+/-]{15}[\w+/.~=-]*)(?![(\w])/y;

/** Says that the random word after it is something else. */
const OTHER_THING =
  /\b(?:for|in|at|from|of) $|(?:ids?|name|hash|sha\d*|commit|integrity|digest|version|public|fingerprint|nonce|base64|address|ref|tag|image|signature)\b|[;?&]|\. /i;

/** Up to the closing quote, at the depth of escaping that the opening quote has. */
function endOfQuoted(text: string, start: number, depth: string, quote: string): number {
  let end = start;

  for (;;) {
    end += matchAt(PLAIN_TEXT, text, end)?.[0].length ?? 0;
    const next = text.charAt(end);
    if (`\r\n${quote}`.includes(next) || text.startsWith(depth + quote, end)) break;

    const isEscape = text.startsWith(`${depth}\\`, end);
    end += isEscape ? depth.length + 1 : 0;
    end += isEscape && text.startsWith(depth, end) ? depth.length + 1 : 1;
  }
  return Math.min(end, text.length);
}

function endOfUnquoted(text: string, start: number): number {
  const [word = ""] = matchAt(UNQUOTED, text, start) ?? [];
  const [line = ""] = matchAt(ENV_LINE, text, start) ?? [];
  const isWhole =
    line.length > word.length &&
    (randomRuns(line).length > 0 || (/[\dA-Z]/.test(word) && !line.includes(" ")));

  return (
    start +
    (isWhole ? line.length : word.length - (/[)\]}]*$/.exec(word.slice(-4))?.[0].length ?? 0))
  );
}

type Name = Span & { readonly text: string; readonly secrecy: Secrecy };

/** Without quotes, a word may be a variable, a type or the start of a sentence. */
function isLiteral(text: string, name: Name, { start, end }: Span): boolean {
  const value = text.slice(start, Math.min(end, start + JUDGED_LENGTH));
  const binder = text.slice(name.end, start);
  const before = text.slice(Math.max(0, name.start - 40), name.start);
  const after = text.slice(end, end + 40);
  const isTight = binder === "=";
  const isSetting =
    (isTight && !/[a-z]/.test(name.text)) ||
    name.text.startsWith("-") ||
    />$|(?:bearer|basic) $/i.test(binder);

  if (randomRuns(value).some((run) => run.length > 15 || !CODE.test(value))) return true;
  if (CODE.test(value) && !(isSetting && /\d/.test(value))) return false;
  if (/^-?\d+$/.test(value) && (value.length < 4 || /^[,;)]/.test(after))) return false;
  if (isSetting)
    return value !== name.text.replace(/^-+/, "").toUpperCase() && !/^ {2}/.test(after);
  if (/[^a-z_.-]/i.test(value)) {
    const isType = /\d[A-Z_][a-z]|^[A-Z][a-z]+(?:8|16|32|64|256)$/.test(value);
    const isVariable =
      /^(?:[,;)]| [=|?])/.test(after) || (binder.includes("=") && !!secrecyOf(value));
    return !/^[a-z_]\w*$/i.test(value) || isTight || !(isType || isVariable);
  }

  // A plain word counts only where source code would not put one: in a query, or as a line of settings.
  const endsLine = /^ *(?:[\r\n#]|\\n|$)/.test(after);
  if (isTight)
    return /[;&?:]$/.test(before)
      ? !/[.$]/.test(name.text) && value.length > 2
      : endsLine && /(?:^|\n)[+-]?$/.test(before);
  return (
    endsLine && binder.includes(":") && /^[a-z-]+$/.test(value) && /(?:^|\n)[\s\d+-]*$/.test(before)
  );
}

/** The value that is bound to a name, whether or not it is a secret. */
function boundValue(text: string, name: Name): (Span & { isSecret: boolean }) | undefined {
  const binder = matchAt(BINDER, text, name.end);
  const bound = binder ?? matchAt(LOOSE_BINDER, text, name.end);
  if (!bound) return undefined;

  let start = name.end + bound[0].length;
  const [opening = "", depth = "", quote] = matchAt(OPENING_QUOTE, text, start) ?? [];
  start += opening.length;

  const [scheme = ""] = matchAt(SCHEME, text, start) ?? [];
  const isUsual = /^(?:bearer|basic|token|bot) /i.test(scheme);
  const hasScheme =
    isUsual || (/authorization$/i.test(name.text) && !!scheme && randomRuns(scheme).length === 0);
  if (hasScheme) start += scheme.length;

  const end = quote ? endOfQuoted(text, start, depth, quote) : endOfUnquoted(text, start);

  const value = text.slice(start, end);
  const isDoubtful = (hasScheme && !isUsual) || (!binder && /[a-z]/.test(name.text));
  const secrecy = isDoubtful && name.secrecy === "sure" ? "likely" : name.secrecy;
  const head = value.slice(0, JUDGED_LENGTH);
  const isSecret =
    isSecretValue(name.text, head, secrecy) &&
    (!!binder || secrecy === "sure" || /\d/.test(head) || randomRuns(head).length > 0) &&
    (quote ? !NO_STRING.test(quote + head) : isLiteral(text, name, { start, end }));

  return { start, end, isSecret };
}

function nearbyValue(text: string, name: Name): Span | undefined {
  const [, gap = "", word = ""] = matchAt(NEARBY, text, name.end) ?? [];
  const value = word.endsWith(".") ? word.slice(0, -1) : word;
  const isBeside = /^[\W\d]*(?:(?:is|value|default|string)\W+)?$/i.test(gap);
  if (
    !value ||
    OTHER_THING.test(gap) ||
    (name.secrecy === "remote" && !/^(?: \d| is)?:? $/.test(gap))
  )
    return undefined;

  const isId = /^[a-z]{2,8}_|^sha\d|^[\da-f]{40}$/.test(value);
  const secrecy = isBeside && name.secrecy === "sure" ? "possible" : "remote";
  const start = name.end + gap.length;

  return !isId &&
    randomRuns(value).join("").length > value.slice(0, JUDGED_LENGTH).length / 2 &&
    isSecretValue("", value, secrecy)
    ? { start, end: start + value.length }
    : undefined;
}

function nextInList(text: string, at: number): Span | undefined {
  const [all = "", gap = "", value = ""] = matchAt(NEXT_IN_LIST, text, at) ?? [];
  return randomRuns(value).length > 0
    ? { start: at + gap.length, end: at + all.length }
    : undefined;
}

/** The values, from `from` on, that a name before them gives away: `password: …`, `API_KEY=…`. */
export function findNamedValues(text: string, from: number): Finding[] {
  const findings: Finding[] = [];
  NAME_END.lastIndex = from;

  for (let found; (found = NAME_END.exec(text));) {
    const start = found.index - (matchAt(NAME_START, text, found.index)?.[1]?.length ?? 0);
    const end = NAME_END.lastIndex;
    const written = text.slice(start, end);
    const secrecy = secrecyOf(written);
    // `/etc/passwd: denied` is a path, and `https://x-token:…@host` a user.
    if (!secrecy || (text[start - 1] === "/" && text[end] === ":")) continue;

    const name = { start, end, secrecy, text: written };
    const bound = boundValue(text, name);
    const value = bound?.isSecret ? bound : nearbyValue(text, name);

    const isList = /s$/i.test(written);
    for (let each = value; each; each = isList ? nextInList(text, each.end) : undefined) {
      const match = { start: found.index, end: each.end };
      findings.push({
        start: each.start,
        end: each.end,
        match,
        clue: each === bound ? undefined : "nearby",
      });
    }
    // A harmless value may hold another name. Only its end is read again, which keeps this linear.
    NAME_END.lastIndex =
      (value && findings.at(-1)?.end) ?? Math.max(end, (bound?.end ?? 0) - JUDGED_LENGTH);
  }

  return findings;
}
