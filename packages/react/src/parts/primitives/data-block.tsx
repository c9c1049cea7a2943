"use client";

import { maskedValue, withoutTerminalCodes } from "@stepfold/core/internal";
import { useMemo, useState } from "react";
import { CodeBlock } from "../../markdown/code-block.tsx";
import { useKit } from "../../headless/provider/kit.ts";
import { Clamp } from "./clamp.tsx";
import { useMaskedStream } from "../../headless/provider/use-masked-stream.ts";

/** How much of a large value is drawn at first, and how much each "Show more" adds. */
const PREVIEW_LENGTH = 10_000;

/** The bounded, masked start of a value, and the line that says what it leaves out. */
export function usePreview(value: unknown, streaming = false) {
  const { labels, redact } = useKit();
  const [limit, setLimit] = useState(PREVIEW_LENGTH);

  // While text arrives, its end may be half a secret, which is held back.
  const isGrowing = streaming && typeof value === "string" && value.length <= limit;
  const held = useMaskedStream(isGrowing ? value : "", true);
  const shown = isGrowing ? held : value;
  const { text, omitted } = useMemo(
    () => maskedValue(shown, limit, redact),
    [shown, limit, redact],
  );

  const rest = omitted > 0 && (
    <p className="sf-note">
      {labels.details.omitted(omitted)}{" "}
      <button type="button" className="sf-link" onClick={() => setLimit(limit * 2)}>
        {labels.details.showMore}
      </button>
    </p>
  );
  return { text, rest };
}

type DataBlockProps = { value: unknown; language?: string; streaming?: boolean };

/** Any value as a code block: masked, bounded, and capped in height. */
export function DataBlock({ value, language, streaming }: DataBlockProps) {
  const { labels } = useKit();
  const { text, rest } = usePreview(value, streaming);
  if (value === "") return <p className="sf-note">{labels.tool.empty}</p>;

  return (
    <>
      <Clamp>
        <CodeBlock
          code={withoutTerminalCodes(text)}
          language={language ?? (typeof value === "string" ? undefined : "json")}
          wrap
        />
      </Clamp>
      {rest}
    </>
  );
}
