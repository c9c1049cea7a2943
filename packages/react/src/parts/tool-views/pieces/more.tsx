"use client";

import { useKit } from "../../../headless/provider/kit.ts";

/** Says what is left out, and offers it. */
export function More({ text, onClick }: { text: string; onClick: () => void }) {
  return (
    <p className="sf-note">
      {text}{" "}
      <button type="button" className="sf-link" onClick={onClick}>
        {useKit().labels.details.showMore}
      </button>
    </p>
  );
}
