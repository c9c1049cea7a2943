import { pattern } from "./pattern.ts";
import { secrecyOf, snakeCase } from "./secret-name.ts";

/** A value is judged by its start, so that a huge one costs no more. */
export const JUDGED_LENGTH = 256;

/** Unlike a word or an identifier, most of it cannot be pronounced. */
function isRandom(run: string): boolean {
  if (/^[a-z]{16,}$/.test(run))
    return run.replace(/[^aeiou]/g, "").length < run.length * 0.28 && new Set(run).size > 6;

  const words = run.match(/[a-z]/.test(run) ? /[A-Z]?[a-z]+/g : /[A-Z]+/g) ?? [];
  const spoken = words.filter(
    (word) => word.length > 2 && /[aeiouy]/i.test(word) && !/[^aeiouy]{5}/i.test(word),
  );
  const pieces = run.match(/[A-Z]?[a-z]+|[A-Z]+|\d+/g) ?? [];
  const isChoppy = pieces.length * 3.4 > run.length || /[^aeiouy\d]{7}/i.test(run);

  return (
    /[a-z]/i.test(run) &&
    new Set(run).size > 1 &&
    (run.split(/\d+/).length > 3 ||
      pieces.length * 2.5 > run.length ||
      (isChoppy && spoken.join("").length < run.length * 0.66))
  );
}

/** The stretches of letters and digits in a value that a machine seems to have drawn. */
export function randomRuns(value: string): string[] {
  return (value.slice(0, JUDGED_LENGTH).match(/[a-z\d]{10,}/gi) ?? []).filter(isRandom);
}

/** A value that stands for a secret, or is a keyword, type or setting. */
const STAND_IN = pattern`^(?:${[
  /\[redacted|[\w-]{0,8}x{5}[x-]*$|\$[{([]|[#%]\{|\{[{a-z_]{1,40}[.}]|\{\{|<[\w %/|=-]{1,40}(?:>|$)|%\(|\.{3}|…/,
  /your|.*(?:[_ -]here$|\*{3}|\.{3}$)/,
  pattern`(?:${[
    /\$(?:env:)?[a-z_]\w*|\$\d|%\w+%|%[sv]|[^a-z\d\u00c0-\u1fff\u3040-\ud7ff]*/,
    /true|false|null|nil|none|undefined|yes|no|on|off|required|optional|include|omit|same-origin/,
    /missing|incorrect|invalid|expired|failed|value|(?:un)?set|empty|ok|(?:new|current)-password/,
    /str|string|text|number|int|bool|boolean|any|unknown|object|bearer|basic|token|redacted|hidden/,
  ]})$`,
]})`;

/** A path, a file, an address, a version, or an account on a blockchain. */
const PUBLIC =
  /^(?:(?:\.{0,2}|~)\/[a-z._-]+(?:\/[\w.-]+)*\/?$|[A-Z]:\\|[a-z]+:\/\/|[au]rn:|--[a-z-]+$|\d{4}-\d\d-\d\d|\d+m?s$|[\w./-]+\.(?:json|pem|key|txt|ya?ml|[jt]s|p12)$|[~^>=v]*\d+\.[\dx]+m?s?\b|0x[\da-fA-F]{40}$)/;

export function isStandIn(value: string): boolean {
  return STAND_IN.test(value) && (randomRuns(value).length === 0 || /^\$[{(]|^\{\{/.test(value));
}

/** `PASSWORD = "password"` names a field, and `apiKey: "OPENAI_API_KEY"` a variable. */
function isLabel(name: string, value: string): boolean {
  const words = `_${snakeCase(value)}_`;
  return (
    /^[a-z_. -]+$/i.test(value) &&
    (`_${snakeCase(name)}_`.includes(words) ||
      (/[A-Z_]/.test(value) && !value.includes("-") && secrecyOf(value) !== undefined))
  );
}

/** A message about a password, a rule for one, or the word in another language. */
const WORDING =
  /^\p{Lu}\S* \S+ |^\P{ASCII}{2}.*\p{Lo}|(?:[Pp]assword|[Tt]oken|must|should|is not) | (?:[Pp]assword|[Tt]oken|[Kk]ey)|^required\b|^(?:Passwort|Kennwort|Contraseña|Senha|Hasło|Пароль|\p{Lo}+)$/u;

/** Whether a literal value is a secret, given the name that it is kept under. */
export function isSecretValue(name: string, whole: string, secrecy = secrecyOf(name)): boolean {
  const value = whole.slice(0, JUDGED_LENGTH);
  if (!secrecy || isStandIn(value) || PUBLIC.test(value)) return false;

  const runs = randomRuns(value);
  const isOneWord = !/\s/.test(value);
  const isLong = isOneWord && value.length >= 16;

  if (secrecy === "remote")
    return isLong && runs.some((run) => /[a-z]/.test(run) && /[A-Z]/.test(run));
  if (secrecy === "possible") return isLong && runs.length > 0;
  if (runs.length > 0) return true;
  if (isLabel(name, value) || WORDING.test(value)) return false;
  if (secrecy === "sure") return true;

  // `secret: "keyboard cat"` is one, and `secret: "prod-db"` says where one is kept.
  if (/secret$/i.test(name) && /^[a-z ]{4,}$/.test(value)) return true;
  const isMixed = /^(?=.*\d)(?=.*[a-z])\S{6,}$/i.test(value);
  return isMixed ? !/^(?:oauth2|[A-Z\d]{1,7})$/.test(value) : isLong && /^[a-z-]+$/.test(value);
}
