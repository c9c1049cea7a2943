import { findSecrets, forText, maskFor, type Masking } from "@stepfold/core/internal";

/** How much of the text around a cut is read to find a secret that crosses it: a long private key. */
export const MARGIN = 4096;

/** Masks a text that is drawn in pieces, such as lines or colours. A secret may span several. */
export function maskPieces(pieces: readonly string[], joint: string, masking: Masking): string[] {
  if (masking === false) return [...pieces];

  const text = pieces.join(joint);
  const secrets = findSecrets(text, masking);
  const options = forText(text, masking);
  let offset = 0;
  let next = 0;

  return pieces.map((piece) => {
    const end = offset + piece.length;
    let shown = "";
    let from = 0;

    for (let secret; (secret = secrets[next]) && secret.start < end; next++) {
      if (secret.end <= offset) continue;

      shown += piece.slice(from, Math.max(0, secret.start - offset));
      shown += maskFor(
        piece.slice(Math.max(0, secret.start - offset), secret.end - offset),
        options,
      );
      from = secret.end - offset;
      if (secret.end > end) break;
    }

    offset = end + joint.length;
    return shown + piece.slice(from);
  });
}
