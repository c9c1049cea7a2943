/**
 * How a secret's name ends, as the source of a case-insensitive pattern. Only the ending counts,
 * so `GITHUB_TOKEN` is secret, and `max_tokens` and `token_type` are not.
 */
export const SECRET_NAME = `(?:${[
  /pass(?:word|wd|phrase)|(?:db|smtp|mail|redis|admin)[_-]?pass|[_-]pwd/,
  /(?:api|access|account|app|auth|encryption|master|private|role|secret|signing)[_-]?key/,
  // Cursors, request handles and a tokenizer's marks are called tokens too.
  /token(?<!(?:page|next|continuation|progress|cancellation|max|per|[be]os|pad)[_-]?token)/,
  /secret(?:_key_base)?|credentials?|authorization|cookie/,
]
  .map((ending) => ending.source)
  .join("|")})`;

const ENDS_IN_SECRET_NAME = new RegExp(`${SECRET_NAME}$`, "i");

/** Whether a key, variable, header or flag of this name holds a secret. */
export function isSecretName(key: string): boolean {
  return ENDS_IN_SECRET_NAME.test(key);
}
