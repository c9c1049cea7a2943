type Encoding = "utf-8" | "utf-16le" | "utf-16be";

export type Decoder = {
  push(bytes: Uint8Array): void;
  end(): void;
};

const LF = 0x0a;
const CR = 0x0d;

/** Enough to see a byte-order mark, or the zero half of a UTF-16 character. */
const SNIFFED_BYTES = 2;

function encodingOf([first, second]: Uint8Array): Encoding {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return "utf-16be";
  return "utf-8";
}

function joined(pieces: readonly Uint8Array[]): Uint8Array {
  if (pieces.length === 1 && pieces[0]) return pieces[0];

  const bytes = new Uint8Array(pieces.reduce((size, piece) => size + piece.length, 0));
  let at = 0;
  for (const piece of pieces) {
    bytes.set(piece, at);
    at += piece.length;
  }
  return bytes;
}

function decodeStrictly(decoder: TextDecoder, bytes: Uint8Array): string | undefined {
  try {
    return decoder.decode(bytes);
  } catch {
    return undefined;
  }
}

/**
 * Turns bytes into text, wherever they are cut. UTF-8 is decoded in whole lines, so that one line
 * in another encoding affects no other. `onFault` is called just before such a line's text.
 */
export function createDecoder(
  onText: (text: string) => void,
  onFault: (fault: string) => void,
): Decoder {
  let decoder: TextDecoder | undefined;
  let held: Uint8Array[] = [];

  function decodeBadLine(bytes: Uint8Array): string {
    const lossy = new TextDecoder().decode(bytes);
    const hasUtf8 = /[\u0080-\ufffc]/.test(lossy) || lossy.trimEnd().endsWith("\ufffd");

    onFault(
      hasUtf8
        ? "has bytes that are not UTF-8, which were replaced"
        : "is not UTF-8, and was read as Windows-1252",
    );
    return hasUtf8 ? lossy : new TextDecoder("windows-1252").decode(bytes);
  }

  function decodeLines(utf8: TextDecoder, bytes: Uint8Array): void {
    const text = decodeStrictly(utf8, bytes);
    if (text !== undefined) return onText(text);

    for (let start = 0; start < bytes.length;) {
      let end = start;
      while (end < bytes.length && bytes[end] !== LF && bytes[end] !== CR) end++;
      end++;

      const line = bytes.subarray(start, end);
      onText(decodeStrictly(utf8, line) ?? decodeBadLine(line));
      start = end;
    }
  }

  function push(piece: Uint8Array): void {
    let bytes = piece;
    if (!decoder) {
      bytes = joined([...held, piece]);
      held = bytes.length < SNIFFED_BYTES ? [Uint8Array.from(bytes)] : [];
      if (held.length > 0) return;

      const encoding = encodingOf(bytes);
      decoder = new TextDecoder(encoding, { fatal: encoding === "utf-8" });
    }
    if (decoder.encoding !== "utf-8") return onText(decoder.decode(bytes, { stream: true }));

    const end = bytes.lastIndexOf(LF) + 1 || bytes.lastIndexOf(CR) + 1;
    if (end > 0) decodeLines(decoder, joined([...held.splice(0), bytes.subarray(0, end)]));
    // A copy, since a source may fill the same buffer again.
    if (end < bytes.length) held.push(new Uint8Array(bytes.subarray(end)));
  }

  function end(): void {
    decoder ??= new TextDecoder("utf-8", { fatal: true });
    if (decoder.encoding === "utf-8") decodeLines(decoder, joined(held.splice(0)));
    else onText(decoder.decode());
  }

  return { push, end };
}
