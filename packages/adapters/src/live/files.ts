const STEP = 0x8000;

/** A file as a message carries it: its bytes in base64, and a media type even if it has none. */
export async function encodeFile(file: File): Promise<{ mediaType: string; data: string }> {
  const buffer = await file.arrayBuffer().catch((cause: Error) => {
    throw new Error(`${file.name}: ${cause.message}`, { cause });
  });
  const bytes = new Uint8Array(buffer);
  let text = "";
  for (let at = 0; at < bytes.length; at += STEP)
    text += String.fromCharCode(...bytes.subarray(at, at + STEP));
  return { mediaType: file.type || "application/octet-stream", data: btoa(text) };
}
