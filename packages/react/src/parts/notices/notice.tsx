"use client";

import type { NoticeItem } from "@stepfold/core";
import { activityIcons } from "@stepfold/core/internal";
import { choiceKey } from "@stepfold/store/internal";
import { forwardRef } from "react";
import type { PartProps } from "../../headless/props/slot-props.ts";
import { useKit } from "../../headless/provider/kit.ts";
import { slot } from "../../headless/slots/slot.tsx";
import { Clamp } from "../primitives/clamp.tsx";
import { DataBlock, usePreview } from "../primitives/data-block.tsx";
import { Chevron, classes, Fold } from "../primitives/fold.tsx";
import { Icon } from "../primitives/icon.tsx";
import { noticeLabels } from "../../headless/labels/content-labels.ts";
import { usePartLabels } from "../../headless/provider/use-part-labels.ts";
import { useChoice } from "../../headless/open-state/use-choice.tsx";

function Details({ item }: { item: NoticeItem }) {
  const words = usePartLabels("notice", noticeLabels);
  const choice = useChoice(choiceKey("row", item.id), false);

  const header = (
    <>
      <span className="sf-sentence">{words.details}</span>
      <Chevron />
    </>
  );

  return (
    <Fold {...choice} className="sf-details" header={header}>
      <DataBlock value={item.details} />
    </Fold>
  );
}

const Message = forwardRef<HTMLDivElement, PartProps["Notice"]>(function Message(
  { item, turn: _turn, className, children, ...props },
  ref,
) {
  const { labels } = useKit();
  const words = usePartLabels("notice", noticeLabels);
  const { text, rest } = usePreview(item.text);

  const { reason, kind, level, details, resetsAt } = item;
  const title = kind ? words[kind] : reason && labels.endReason[reason];
  const isBoxed = level === "error" || (!!reason && reason !== "cancelled");

  return (
    <div
      {...props}
      ref={ref}
      className={classes("sf-notice", className)}
      data-sf="notice"
      data-status={level}
      data-activity={level}
      data-boxed={isBoxed || undefined}
    >
      <Icon of={activityIcons[level]} />
      <div>
        {(title || !text) && <p className="sf-notice-title">{title ?? words[level]}</p>}
        {!title && text && <span className="sf-hidden">{words[level]}: </span>}
        {text && (
          <Clamp>
            <p className="sf-plain" dir="auto">
              {text}
            </p>
          </Clamp>
        )}
        {rest}
        {resetsAt !== undefined && <p className="sf-plain">{words.resets(resetsAt)}</p>}
        {details && <Details item={item} />}
        {children}
      </div>
    </div>
  );
});

/** A message from the system. Errors and unplanned endings get a box; the rest is a quiet line. */
export const Notice = slot("Notice", Message, { retryOn: "item" });
