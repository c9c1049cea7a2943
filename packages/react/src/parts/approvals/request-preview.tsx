"use client";

import type { ToolCall } from "@stepfold/core";
import {
  actionTraits,
  fieldLabels,
  findTarget,
  isBareSecret,
  isRecord,
  maskedLine,
} from "@stepfold/core/internal";
import { Fragment, useMemo, useState } from "react";
import { useKit, type Kit } from "../../headless/provider/kit.ts";
import { Clamp } from "../primitives/clamp.tsx";
import { useRowViews } from "../tool-views/use-row-views.ts";
import { argumentText } from "../../headless/approvals/argument-text.ts";
import { hasTokens, Literal } from "../primitives/literal.tsx";

/** Splits a call's arguments into the one that says the most, and all the others. */
function partsOf(
  call: ToolCall,
  { describe }: Kit,
): { main: string; others: { name: string; text: string }[] } {
  const input = call.input ?? call.inputText;
  if (!isRecord(input))
    return { main: input === undefined ? describe(call).target : argumentText(input), others: [] };

  const { action } = describe(call);
  const key = actionTraits[action].target.find((each) =>
    findTarget({ ...call, changes: [], input: { [each]: input[each] } }, action, [each]),
  );
  const others = Object.keys(input).flatMap((name) =>
    name === key || input[name] === undefined ? [] : { name, text: argumentText(input[name]) },
  );
  return { main: key === undefined ? "" : (findTarget(call, action, [key]) ?? ""), others };
}

/**
 * Every argument of the call that is to be approved. Nothing is summarised or left out,
 * and those that state an edit are drawn as its diff.
 */
export function RequestPreview({ call }: { call: ToolCall }) {
  const kit = useKit();
  const { labels, redact } = kit;
  const [revealed, setRevealed] = useState(false);
  const [isRaw, setRaw] = useState(false);

  const tool = kit.describe(call);
  const views = useRowViews(!!call.changes || tool.kind === "edit");
  const diff = useMemo(() => views?.changePreview(call, tool), [views, call, tool]);

  const { main, others, hasSecrets } = useMemo(() => {
    const parts = partsOf(call, kit);
    // The diff's code loads later, and may never. The changes must be readable without it.
    if (!views && call.changes)
      parts.others.push({ name: "changes", text: argumentText(call.changes) });
    const isMasked = ({ name, text }: { name: string; text: string }) =>
      isBareSecret(name, text) || hasTokens(text, redact);
    const unnamed = [parts.main, diff?.text ?? ""].map((text) => ({ name: "", text }));
    const drawn = isRaw ? undefined : diff;

    return {
      main: drawn?.isWhole ? "" : parts.main,
      others: parts.others.filter(({ name }) => !drawn?.keys.includes(name)),
      hasSecrets: redact !== false && [...unnamed, ...parts.others].some(isMasked),
    };
  }, [call, kit, redact, views, diff, isRaw]);

  const hasRaw = diff !== undefined && (diff.isWhole || diff.keys.length > 0);

  // A coding tool's arguments are code. Those of any other are a form, which people read.
  const isForm = tool.action === "other";
  const keys = others.map(({ name }) => name);
  const names = isForm ? fieldLabels(keys) : keys;

  return (
    <>
      {main && (
        <pre className="sf-literal-box" dir="ltr">
          <Literal text={main} revealed={revealed} />
        </pre>
      )}
      {diff?.draw(main, revealed)}
      {others.length > 0 && (
        <Clamp>
          <dl
            className={main || isForm ? "sf-arguments" : "sf-arguments sf-literal-box"}
            data-form={isForm || undefined}
            dir={isForm ? undefined : "ltr"}
          >
            {others.map(({ name, text }, at) => (
              <Fragment key={at}>
                <dt title={names[at] === name ? undefined : maskedLine(name, redact)}>
                  <Literal text={names[at] ?? name} revealed={revealed} />
                </dt>
                <dd dir="ltr" data-code={/^[[{]/.test(text) || text.includes("\n") || undefined}>
                  {text === "" && <span className="sf-note">{labels.tool.empty}</span>}
                  {hasSecrets && !revealed && isBareSecret(name, text) ? (
                    <span className="sf-mark">{labels.approval.secret}</span>
                  ) : (
                    <Literal text={text} revealed={revealed} />
                  )}
                </dd>
              </Fragment>
            ))}
          </dl>
        </Clamp>
      )}
      {call.truncated && <p className="sf-note">{labels.tool.truncated}</p>}
      {(hasRaw || hasSecrets) && (
        <div className="sf-facts">
          {hasRaw && <diff.RawSwitch isRaw={isRaw} onClick={() => setRaw(!isRaw)} />}
          {hasSecrets && (
            <button type="button" className="sf-link" onClick={() => setRevealed(!revealed)}>
              {revealed ? labels.approval.hideSecrets : labels.approval.revealSecrets}
            </button>
          )}
        </div>
      )}
    </>
  );
}
