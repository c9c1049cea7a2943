"use client";

import {
  codePointName,
  findTokens,
  INVISIBLE,
  maskFor,
  MISLEADING,
  type Masking,
} from "@stepfold/core/internal";
import { Fragment, useMemo, useState, type ReactNode } from "react";
import { useKit } from "../../headless/provider/kit.ts";

/** Far above any real command. Beyond it the text comes in steps, and says how much is left. */
const STEP_LENGTH = 20_000;

export function hasTokens(text: string, masking: Masking): boolean {
  return masking !== false && findTokens(text.slice(0, STEP_LENGTH * 2), masking).length > 0;
}

function visible(text: string, prose: boolean): ReactNode[] {
  return text.split(prose ? MISLEADING : INVISIBLE).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <span key={index} className="sf-mark">
        {codePointName(part)}
      </span>
    ),
  );
}

type LiteralProps = {
  text: string;
  revealed: boolean;
  /** It is only read, so joiners and unusual spaces are left to do their work. */
  prose?: boolean;
  /** Shared by the lines of one diff, so that two different secrets get different masks. */
  numbers?: Map<string, number>;
};

/** Text exactly as it will be used. What cannot be seen is named, and a mask covers one token. */
export function Literal({ text, revealed, prose = false, numbers }: LiteralProps) {
  const { labels, redact } = useKit();
  const [limit, setLimit] = useState(STEP_LENGTH);

  const content = useMemo(() => {
    const tokens = revealed || redact === false ? [] : findTokens(text.slice(0, limit * 2), redact);
    const parts: ReactNode[] = [];
    let from = 0;

    for (const { start, end } of tokens.filter((token) => token.start < limit)) {
      parts.push(
        <Fragment key={start}>
          {visible(text.slice(from, start), prose)}
          <span className="sf-mark">
            {maskFor(text.slice(start, end), { mask: labels.approval.secret, numbers })}
          </span>
        </Fragment>,
      );
      from = end;
    }
    return [
      ...parts,
      <Fragment key="rest">{visible(text.slice(from, Math.max(from, limit)), prose)}</Fragment>,
    ];
  }, [text, limit, revealed, prose, redact, labels, numbers]);

  return (
    <>
      {content}
      {text.length > limit && (
        <button
          type="button"
          className="sf-link sf-mark"
          onClick={() => setLimit(limit + STEP_LENGTH)}
        >
          {labels.details.omitted(text.length - limit)}
        </button>
      )}
    </>
  );
}
