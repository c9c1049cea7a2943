"use client";

import type { StyledLine, ToolCall } from "@stepfold/core";
import { masked, plainText, type Masking } from "@stepfold/core/internal";
import { useMemo } from "react";
import { useKit } from "../../headless/provider/kit.ts";
import { Clamp } from "../../parts/primitives/clamp.tsx";
import { DataBlock } from "../../parts/primitives/data-block.tsx";
import { RawCall } from "../../parts/tool-views/pieces/raw-call.tsx";
import { StyledLines } from "./styled-lines.tsx";

/** A secret can span runs and lines, so the whole is masked, and a line that changed loses its style. */
function maskedLines(lines: readonly StyledLine[], masking: Masking): StyledLine[] {
  const texts = lines.map((line) => plainText([line]));
  const shown = masked(texts.join("\n"), masking).split("\n");
  const shift = texts.length - shown.length;

  return shown.map((text, row) => {
    const line = lines[texts[row] === text ? row : texts[row + shift] === text ? row + shift : -1];
    const isClean = line?.every(({ url = "" }) => masked(url, masking) === url);
    return line && isClean ? line : [{ text }];
  });
}

/** What the row of a styled call opens on. */
export function StyledCall({ call }: { call: ToolCall }) {
  const { styled, input, error } = call;
  const { redact } = useKit();
  const lines = useMemo(() => maskedLines(styled ?? [], redact), [styled, redact]);
  if (!styled) return <RawCall call={call} />;

  return (
    <>
      {input !== undefined && <DataBlock value={input} />}
      {!!error && <DataBlock value={error} />}
      {styled.length > 0 && (
        <Clamp>
          <StyledLines lines={lines} className="sf-literal-box" dir="ltr" />
        </Clamp>
      )}
    </>
  );
}
