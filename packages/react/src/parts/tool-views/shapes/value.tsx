"use client";

import {
  DEFAULT_MASK,
  fieldLabels,
  isPlainRecord,
  isRecord,
  jsonText,
  withVisibleControls,
  withoutTerminalCodes,
  type Fields,
} from "@stepfold/core/internal";
import { Fragment } from "react";
import { safeUrl } from "../../../markdown/safe-url.ts";
import { useKit } from "../../../headless/provider/kit.ts";

const isNested = (value: unknown) => typeof value === "object" && value !== null;

/** Any value on one line. Numbers keep their digits, since one may be an id or a year. */
export function textOf(value: unknown): string {
  if (!isNested(value))
    return withVisibleControls(withoutTerminalCodes(String(value)).replaceAll("\r\n", "\n"));
  if (Array.isArray(value) && value.length > 0 && !value.some(isNested))
    return value.map(textOf).join(", ");
  return withVisibleControls(jsonText(value).replace(/\n\s*/g, " "));
}

/** A masked value, which is a link if it is a web address and nothing else. */
export function Value({ value }: { value: unknown }) {
  const { redact, labels } = useKit();
  if (value === undefined) return null;
  if (value === null || value === "")
    return <span className="sf-note">{value === "" ? labels.tool.empty : "null"}</span>;

  const text = textOf(value);
  // An address that was masked or cut no longer leads where it did.
  const isWhole = !text.includes((redact && redact.mask) || DEFAULT_MASK) && !text.endsWith("…");
  const href = isWhole && text === value && /^https?:\/\/\S+$/.test(text) && safeUrl(text);

  return href ? (
    <a href={href} target="_blank" rel="noopener noreferrer" dir="ltr">
      {text}
    </a>
  ) : (
    <bdi>{text}</bdi>
  );
}

/** A masked object as labelled values. An object inside it is labelled in its turn. */
export function Values({ fields }: { fields: Fields }) {
  const keys = Object.keys(fields);
  const names = fieldLabels(keys);

  return (
    <dl className="sf-values">
      {keys.map((key, at) => {
        const value = fields[key];
        const members: readonly unknown[] =
          Array.isArray(value) && value.some(isRecord) ? value : [value];

        return (
          <Fragment key={key}>
            <dt>
              <bdi>{textOf(names[at])}</bdi>
            </dt>
            <dd>
              {members.map((member, place) =>
                isPlainRecord(member) && Object.keys(member).length > 0 ? (
                  <Values key={place} fields={member} />
                ) : (
                  <Value key={place} value={member} />
                ),
              )}
            </dd>
          </Fragment>
        );
      })}
    </dl>
  );
}
