import { SECRET_NAME } from "./secret-name.ts";

/*
 * Every row keeps two rules:
 * - It can fail only within REACH characters of its start. That makes a scan linear, and lets a
 *   cut or growing text be masked without its end.
 * - It writes `x{20}x*` for `x{20,}` and bounds a repeated group, since the engine keeps a stack
 *   entry for each counted repeat and throws on a run of megabytes.
 */

/** How far past the start of a match a pattern may have to read before it is sure. */
export const REACH = 2048;

/** Tokens that are known by their shape alone. */
const TOKENS = [
  // OpenAI, Anthropic, OpenRouter and others; `sk-learn-for-beginners-guide` is not one
  /sk-(?=proj-|ant-|or-|[\w-]{0,40}[A-Z\d]|[a-z]{20})[\w-]{20}[\w-]*/,
  // Groq, npm, Hugging Face
  /(?:gsk|npm|hf)_[A-Za-z\d]{20}\w*/,
  // AWS
  /A[KS]IA[A-Z\d]{16}\b/,
  // GitHub, GitLab
  /(?:gh[pousr]_|github_pat_|glpat-)[\w-]{20}[\w-]*/,
  // Google
  /(?:AIza|GOCSPX-|ya29\.(?:c\.)?|1\/\/0)[\w-]{24}[\w-]*/,
  // Slack
  /(?:xox[a-z]|xapp)-\d[\w-]{9}[\w-]*/,
  // Stripe
  /(?:[sr]k_(?:live|test)|whsec)_[A-Za-z\d]{16}\w*/,
  // Twilio
  /SK[\da-f]{32}\b/,
  // SendGrid
  /SG\.[\w-]{16,32}\.[\w-]{16}[\w-]*/,
  // Telegram, also as it stands in a URL
  /(?:bot)?\d{6,10}:AA[\w-]{30}[\w-]*/,
  // JWT, signed or encrypted
  /(?<![_-])eyJ[\w-]{8,2000}\.[\w.-]{8}[\w.-]*(?<!\.)|(?<![_-])eyJ[\w-]{2000}[\w.-]*/,
];

/** A word starts after punctuation, and also after `\n`, `%20` or a terminal's colour code. */
const WORD_START = /(?<=^|[^A-Za-z\d]|\\[nrt]|%[\dA-F]{2}|\[[\d;]{0,12}m)/;

/** Between a key's lines there may be headers, line numbers, quotes or escaped line breaks. */
const KEY_GAP = /(?:(?!-----)[^]){0,160}?/;
const KEY_LINE = /[a-z\d+/]{20}[a-z\d+/=]*/;
const KEY_LABEL = /[a-z\d ]{1,30}PRIVATE KEY(?: BLOCK)?-----/;

/** A sentence goes on after the opening mark, and no whole line of a key follows. */
const MENTION = pattern` [a-z]{1,40} (?!${KEY_GAP}[a-z\d+/]{48})`;

/** The closing mark, as much of it as the text holds, or else a short last line. */
const KEY_END = [
  pattern`${KEY_GAP}-----(?:END${KEY_LABEL}|[a-z\d ]{0,30}-{0,4}$)`,
  /(?:\r?\n|\\n)[a-z\d+/=]{1,19}(?![^\r\n"\\])/,
];

const QUOTE = /\\{0,7}["'`]/;
const SCHEME = /(?:bearer|basic|token|bot|apikey) /;

/** A secret's name and what binds it: `a=`, `a = `, `a: `, `"a":`, `["a"] = `, `--a `. No path or user. */
const NAMED = pattern`(?<!/)${SECRET_NAME}(?<!://[\w.-]{1,60})(?:${[
  pattern`${QUOTE}\]? {0,9}(?:=>|[:=])[ \t]{0,40}`,
  /=|[ \t]{1,40}:?=[ \t]{0,9}|:(?![-?+])[ \t]{0,40}/,
  /(?<=--[\w-]{1,40}) (?!-)/,
  // In YAML, one word alone on the next line. Not a nested key or list, nor the body of `if token:`.
  /(?<![^\s-] \S{1,40}):[ |>-]{0,9}\r?\n {1,40}(?![\s#-]|\S{0,99}(?::| [^\s#]))/,
]})`;

/** A value that stands for a secret, or is a keyword, type or setting. */
const STAND_IN = pattern`(?:${[
  /\[redacted]|\$[{([]|\{[{a-z_]{1,40}[.}]|\{\{|<[\w -]{1,40}>/,
  pattern`(?:${[
    /\.{3}|\$[a-z_]\w{0,60}|%\w{1,60}%/,
    /true|false|null|nil|none|undefined|await|new|include|omit|same-origin/,
    /str|string|number|int|bool|boolean|any|unknown|bearer|basic/,
  ]})(?![^\s"'\x60\\,;&|@)\]}])`,
]})`;

/** An unquoted value that reads as source code or as the start of a sentence. */
const CODE_OR_PROSE = pattern`(?:${[
  /[a-z_][\w.?:]{0,60}[([<]/,
  /[a-z_]{1,40}(?:\??\.[a-z_]{1,40}){1,6}!?(?![^\s,;)}])/,
  pattern`[a-z_]{0,40}${SECRET_NAME}(?:[,;)]| })`,
  /(?<= )[a-z_]{1,40}[,;)]/,
  /(?<= )(?<!pass[a-z]{0,6}:? |(?:bearer|basic) )[a-z_']{1,16} [^\s#]/,
]})`;

/** Text up to the closing quote, at the depth of escaping that the opening quote has. */
const QUOTED = String.raw`(?:[^\\"'\x60\r\n]+|(?!\k<depth>?\k<quote>)(?:\k<depth>\\\k<depth>?.|.)){1,9999}`;

/** Text up to a space or separator. Inside a word a separator counts only before another name. */
const UNQUOTED = /(?:[^\s"'`\\;|<>&,()\]}]+|[&,()\]}](?=\w)(?!\w{1,40}[=:])){1,99}/;

/** One row for each kind of secret. Where a row has a group `secret`, only that is masked. */
export const PATTERNS: readonly RegExp[] = [
  new RegExp(pattern`${WORD_START}(?:${TOKENS})`.source),

  // A private key, with or without its last lines
  pattern`-----BEGIN${KEY_LABEL}(?!${MENTION})(?=${KEY_GAP}(?:${KEY_LINE}|-----END))(?:${KEY_GAP}${KEY_LINE}){0,9999}(?:${KEY_END})?`,

  // A quoted value of a secret name; a quote before a space or bracket is a closing one
  pattern`${NAMED}(?<depth>\\{0,7})(?<quote>["'\x60])(?:${SCHEME})?(?!${SCHEME}|${STAND_IN}|[\s)]|[,;][\s"'])(?<secret>${QUOTED})`,

  // An unquoted value of a secret name
  pattern`${NAMED}(?:${SCHEME})?(?!${SCHEME}|${STAND_IN}|${CODE_OR_PROSE}|[[\]{}(),&=:]|\*\*|\.{0,2}/[a-z.]{1,20}/|~/)(?<secret>${UNQUOTED})`,

  // A header that holds a list of values
  pattern`(?:cookie: ?(?=[\w.-]{1,99}=)|authorization: ?(?:digest|oauth|aws4\S{1,20}) )(?<secret>(?:="[^\s"]{1,999}"|[^\r\n"'\x60\\=]+|=){1,999})`,

  // A bearer token outside a header
  /bearer (?=[\w.~+/-]{0,40}\d|[a-z]{24})(?<secret>[\w.~+/-]{12}[\w.~+/=-]*)/i,

  // A password in a URL
  pattern`://[^\s/?#:"'[]{0,99}:(?!${STAND_IN})(?<secret>[^\s/?#"\\\u2e80-\uffff]{1,999})@`,

  // A password given to curl
  pattern` (?:-u|--user)(?<=curl .{0,300})[ =]["']?[\w.@-]{1,99}:(?!${STAND_IN}|\[)(?<secret>${UNQUOTED})`,

  // A query parameter whose name is secret only in a URL
  /[?&](?:key|auth|code|sig|[a-z-]{0,9}signature)=(?<secret>[\w%+/.~-]{16}[\w%+/.~=-]*)/i,

  // A Slack webhook
  /hooks\.slack\.com\/services\/\w{1,20}\/\w{1,20}\/(?<secret>\w+)/,
];

type Part = RegExp | string | readonly RegExp[];

/** Builds a case-insensitive pattern from parts. A list stands for its alternatives. */
function pattern(template: TemplateStringsArray, ...parts: readonly Part[]): RegExp {
  const sources = parts.map((part) =>
    typeof part === "string"
      ? part
      : [part]
          .flat()
          .map(({ source }) => source)
          .join("|"),
  );

  return new RegExp(String.raw(template, ...sources), "i");
}
