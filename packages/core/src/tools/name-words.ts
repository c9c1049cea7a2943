import { capitalized } from "./verbs.ts";

/** Words with a spelling of their own, which a name in one case has lost. */
const SPELLINGS = new Map(
  (
    "AI API AWS CI CPU CRM CSS CSV DB DNS FAQ GitHub GitLab GraphQL HTML HTTP IBAN ID IDs IP JS " +
    "JSON KB LLM MCP OCR PDF PR PRs QR SDK SKU SMS SQL SSH SVG UI URI URL URLs UUID VAT VM XML YAML"
  )
    .split(" ")
    .map((word) => [word.toLowerCase(), word]),
);

/** These stay whole, though their capitals would part them. */
const JOINED = /Git(?:Hub|Lab)|GraphQL|\p{Lu}{2,}s(?!\p{Ll})/gu;

/** The words of an identifier in any case style: `fetchHTMLPage` is "fetch", "HTML" and "page". */
export function wordsOf(identifier: string): string[] {
  // In `SEND_EMAIL` the capitals mark no acronym.
  const isShouted = !/\p{Ll}/u.test(identifier) && /[_-]|\p{Lu}{5}/u.test(identifier);

  return (isShouted ? identifier.toLowerCase() : identifier)
    .replace(JOINED, (word) => `_${word.toUpperCase()}_`)
    .replace(
      /(?<=[\p{Ll}\d])(?=\p{Lu}\p{L})|(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/gu,
      " ",
    )
    .split(/[\s_./:-]+/)
    .filter(Boolean)
    .map((word) => {
      const lower = word.toLowerCase();
      return SPELLINGS.get(lower) ?? (/^\p{Lu}[\p{Lu}\d]+$/u.test(word) ? word : lower);
    });
}

/** `paymentId` and `payment_id` both read "Payment ID". What is no identifier stays as it is. */
export function readableName(name: string): string {
  if (name.length > 200 || !/^[\p{L}\d_./:-]+$/u.test(name)) return name;
  return capitalized(wordsOf(name).join(" ")) || name;
}

/** A label for each key of an object. Where two would read alike, all keep their own spelling. */
export function fieldLabels(keys: readonly string[]): readonly string[] {
  // A key that begins with a mark, such as `-f` or `_id`, or holds a dot, means something by it.
  const labels = keys.map((key) =>
    /^\p{L}[\p{L}\d_-]{0,200}$/u.test(key) ? readableName(key) : key,
  );
  return new Set(labels).size === keys.length ? labels : keys;
}
