/**
 * How surely a name holds a secret, and so how much its value must look like one.
 * - `sure`, as `password` is: any literal.
 * - `likely`, as `token` is, which may be a currency or a lexer's: letters with digits.
 * - `possible`, as `STRIPE_KEY` is: a long random value.
 * - `remote`, as `key` is: a long random value in mixed case, which a hash or an id is not.
 */
export type Secrecy = "sure" | "likely" | "possible" | "remote";

/** Every secret's name has one of these in it. */
export const STEM =
  /pass|pw|secret|token|key|cred|auth|cookie|salt|pepper|pat\b|psk|sess|sid\b|access_code|mnemonic|密码/;

/** What may follow a name and change nothing: `DB_PASSWORD_PROD`, `API_KEY_2`. */
const QUALIFIER = /(?:_?\d+|_(?:prod\w*|dev|staging|test|live|old|new|value|string|data|base64))$/;

/** The first row that fits a name, written in snake case, decides. */
const NAMES: readonly (readonly [RegExp, Secrecy?])[] = [
  // Cursors, request handles, a tokenizer's marks and currencies are called tokens too.
  [/(?:page|next|continuation|progress|cancellation|sync|max|per|[be]os|pad)_?tokens?$/],
  [/(?:^|_)(?:from|to|buy|sell|base|quote|input|output)_?tokens?$/],
  [/(?:pub|public|publishable|host|cache|idempotency|partition|sort|row|object|foreign)_?keys?$/],
  [/public_?key_?token|(?:existing|pull)_?secret|^(?:old)?pwd$/],
  [
    /pass(?:_?word|wd|_?phrase)$|(?:db|ssh|smtp|mail|redis|admin|user|root|require|store|key)_?(?:pass|pw)$|[_d]pwd?$|(?:authorization|mnemonic|密码)$/,
    "sure",
  ],
  [/(?:api|access|account|app|auth|encryption|master|private|role|secret|signing)_?keys?$/, "sure"],
  [/(?:api|access|auth|refresh|bot|client|app|jwt)_?(?:token|secret)$|secret_key_base$/, "sure"],
  [
    /(?:token|secret|cred(?:ential)?s?|cookie|auth_header|access_code)$|(?:^|_)(?:pass|pw|psk|auth|passwords)$/,
    "likely",
  ],
  [/\w_?keys?$|(?:^|_)(?:salt|pepper|pat|secrets|tokens)$|sess(?:ion)?id$|_sid$/, "possible"],
  [/_(?:ids?|name|hash|address|arn|ref|ur[il]|path|file|type|sha)$/],
  [/^keys?$|(?:^|_)(?:password|secret|token|api_?key)_/, "remote"],
];

/** `apiKey`, `X-Api-Key` and `API_KEY` all end in `api_key`. */
export function snakeCase(name: string): string {
  return name.replace(/(?<=[a-z\d])(?=[A-Z])|[ .-]/g, "_").toLowerCase();
}

const HAS_STEM = new RegExp(STEM, "i");

export function secrecyOf(name: string): Secrecy | undefined {
  const end = name.slice(-60);
  if (!HAS_STEM.test(end)) return undefined;
  // In a connection string, unlike in a shell's environment, this is the password.
  if (/^[Pp]wd$/.test(end)) return "sure";

  const snake = snakeCase(end).replace(QUALIFIER, "");
  const secrecy = NAMES.find(([names]) => names.test(snake))?.[1];

  // A variable of the environment is not a lexer's token.
  return secrecy === "likely" && /^[A-Z\d_]*(?:TOKEN|SECRET|_PASS)$/.test(end) ? "sure" : secrecy;
}

/** Whether a key, variable, header or flag of this name may hold a secret. Its value decides. */
export function isSecretName(name: string): boolean {
  return (secrecyOf(name) ?? "remote") !== "remote";
}
