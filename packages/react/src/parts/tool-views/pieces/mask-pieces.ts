import { findSecrets, forOneEdit, forText, maskFor, type Masking } from "@stepfold/core/internal";

/** Masks a text that is drawn in pieces, such as lines or colours. A secret may span several. */
export function maskPieces(pieces: readonly string[], joint: string, masking: Masking): string[] {
  if (masking === false) return [...pieces];

  const text = pieces.join(joint);
  const secrets = findSecrets(text, masking);
  const options = forText(text, masking);
  let offset = 0;
  let next = 0;
  /** That of the secret at `next`. */
  let mask: string | undefined;

  return pieces.map((piece) => {
    const end = offset + piece.length;
    let shown = "";
    let from = 0;

    for (let secret; (secret = secrets[next]) && secret.start < end; next++, mask = undefined) {
      if (secret.end <= offset) continue;

      shown += piece.slice(from, Math.max(0, secret.start - offset));
      mask ??= maskFor(text.slice(secret.start, secret.end), options);
      shown += mask;
      from = secret.end - offset;
      if (secret.end > end) break;
    }

    offset = end + joint.length;
    return shown + piece.slice(from);
  });
}

/** Masks a diff's lines. Each side is read as the text that it is, and no two secrets look alike. */
export function maskDiffLines(
  lines: readonly { type: string; text: string }[],
  masking: Masking,
): string[] {
  const options = masking === false ? false : forOneEdit(masking);
  const sideWithout = (other: string) => {
    const side = lines.filter(({ type }) => type !== other).map(({ text }) => text);
    return maskPieces(side, "\n", options).values();
  };
  const [before, after] = [sideWithout("added"), sideWithout("removed")];

  return lines.map(({ type, text }) => {
    const old = type === "added" ? text : before.next().value;
    const current = type === "removed" ? text : after.next().value;
    return (old === text ? current : old) ?? "";
  });
}
