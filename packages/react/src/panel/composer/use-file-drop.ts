"use client";

import { useState, type ClipboardEvent, type DragEvent } from "react";

const hasFiles = ({ dataTransfer }: DragEvent) => dataTransfer.types.includes("Files");

/** Props for an element that takes pasted and dropped files, before an editor inside it can. */
export function useFileDrop(onFiles: (files: File[]) => void) {
  const [isOver, setOver] = useState(false);

  function take(event: ClipboardEvent | DragEvent, { files }: DataTransfer): void {
    event.preventDefault();
    onFiles([...files]);
  }

  return {
    "data-over": isOver ? "" : undefined,
    onDragLeaveCapture: () => setOver(false),
    onDragOverCapture(event: DragEvent) {
      if (!hasFiles(event)) return;
      event.preventDefault();
      setOver(true);
    },
    onDropCapture(event: DragEvent) {
      setOver(false);
      if (hasFiles(event)) take(event, event.dataTransfer);
    },
    onPasteCapture(event: ClipboardEvent) {
      const { clipboardData: data } = event;
      // Office programs add a picture of the text that was copied. The text is what was meant.
      const isRichText = data.types.includes("text/html") && data.getData("text/plain") !== "";
      if (data.files.length > 0 && !isRichText) take(event, data);
    },
  };
}
