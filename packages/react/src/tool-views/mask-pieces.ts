import { DEFAULT_MASK, findSecrets, type Masking } from "@stepfold/core/internal";

/** How much of the text around a cut is read to find a secret that crosses it: a long private key. */
export const MARGIN = 4096;

/** Masks a text that is drawn in pieces, such as lines or colours. A secret may span several. */
export function maskPieces(pieces: readonly string[], joint: string, masking: Masking): string[] {
  if (masking === false) return [...pieces];

  const secrets = findSecrets(pieces.join(joint), masking);
  let offset = 0;
  let next = 0;

  return pieces.map((piece) => {
    const end = offset + piece.length;
    let shown = "";
    let from = 0;

    for (let secret; (secret = secrets[next]) && secret.start < end; next++) {
      if (secret.end <= offset) continue;

      shown += piece.slice(from, Math.max(0, secret.start - offset));
      shown += masking?.mask ?? DEFAULT_MASK;
      from = secret.end - offset;
      if (secret.end > end) break;
    }

    offset = end + joint.length;
    return shown + piece.slice(from);
  });
}
