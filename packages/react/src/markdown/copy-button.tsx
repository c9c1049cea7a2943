"use client";

import { Check, Copy, X } from "lucide-react";
import { useContext, useEffect, useState } from "react";
import { MarkdownContext } from "../headless/props/markdown-context.ts";
import { Glyph } from "./glyph.tsx";

export type CopyButtonProps = {
  /** What to copy, or a function that makes it when the button is pressed. */
  text: string | (() => string);
  /** The button's name. @default "Copy" */
  label?: string;
};

const ICONS = { copy: Copy, copied: Check, copyFailed: X };
const OUTCOME_SHOWN_MS = 2000;

/** A page served over plain HTTP has no `navigator.clipboard`, but may still answer a copy command. */
async function writeToClipboard(text: string): Promise<void> {
  if (navigator.clipboard) return navigator.clipboard.writeText(text);

  let written = false;
  function write(event: ClipboardEvent) {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    event.stopImmediatePropagation();
    written = true;
  }

  window.addEventListener("copy", write, true);
  document.execCommand("copy");
  window.removeEventListener("copy", write, true);
  if (!written) throw new Error("The browser refused to copy.");
}

export function CopyButton({ text, label }: CopyButtonProps) {
  const { labels } = useContext(MarkdownContext);
  // An object, so that a second press restarts the timer.
  const [outcome, setOutcome] = useState<{ status: "copied" | "copyFailed" }>();

  useEffect(() => {
    if (!outcome) return undefined;
    const timer = setTimeout(() => setOutcome(undefined), OUTCOME_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [outcome]);

  async function copy() {
    try {
      await writeToClipboard(typeof text === "string" ? text : text());
      setOutcome({ status: "copied" });
    } catch {
      setOutcome({ status: "copyFailed" });
    }
  }

  const status = outcome?.status ?? "copy";
  const name = outcome ? labels[status] : (label ?? labels.copy);

  return (
    <button
      type="button"
      className="sf-copy"
      data-copy={outcome && (status === "copied" ? "done" : "failed")}
      aria-label={name}
      aria-live="polite"
      title={name}
      onClick={() => void copy()}
    >
      <Glyph of={ICONS[status]} />
    </button>
  );
}
