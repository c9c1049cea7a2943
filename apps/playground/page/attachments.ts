import type { FileUIPart } from "ai";

/** Small, because they are saved with their messages in `localStorage`. */
export const ATTACHMENTS = { accept: "image/*, text/*", maxFiles: 3, maxBytes: 200_000 };

export function partOf(file: File): Promise<FileUIPart> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onerror = () => reject(reader.error);
    reader.onload = () => {
      const url = typeof reader.result === "string" ? reader.result : "";
      resolve({ type: "file", filename: file.name, mediaType: file.type, url });
    };
    reader.readAsDataURL(file);
  });
}
