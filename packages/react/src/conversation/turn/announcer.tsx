"use client";

import type { Item, Turn } from "@stepfold/core";
import {
  approvalOf,
  callOf,
  endedQuietly,
  isLive,
  mayHaveRun,
  requestedCall,
} from "@stepfold/core/internal";
import { useEffect, useRef } from "react";
import { useKit, type Kit } from "../../headless/provider/kit.ts";
import { verbOf } from "../../headless/wording/use-tool-wording.ts";

function newsOf(item: Item, turn: Turn, kit: Kit): string | undefined {
  const { labels, describe } = kit;
  if (item.type === "tool" && item.status === "failed")
    return `${verbOf(kit, item)} ${describe(item).target}`;
  if (item.type === "tool" && mayHaveRun(item, approvalOf(item, turn)))
    return `${labels.mayHaveRun.title}: ${describe(item).label} ${describe(item).target}`;
  if (item.type !== "approval" || item.status !== "pending") return undefined;
  if (item.questions?.length) return labels.approval.questionTitle;

  const { label, target } = describe(requestedCall(item, callOf(item, turn)));
  return `${labels.approval.title}: ${label} ${target}`;
}

/** What a listener should hear of the change from one version of the latest turn to the next. */
function announcement(before: Turn | undefined, after: Turn, kit: Kit): string {
  const old = before?.id === after.id ? before : undefined;
  if (!isLive((old ?? after).status)) return "";

  const statusOf = (item: Item | undefined) => (item && "status" in item ? item.status : undefined);
  const news = after.items
    .filter((item, at) => item !== old?.items[at] && statusOf(item) !== statusOf(old?.items[at]))
    .flatMap((item) => newsOf(item, after, kit) ?? []);

  if (endedQuietly(after.status)) news.push(kit.labels.conversation.finished);
  else if (!isLive(after.status)) news.push(kit.labels.endReason[after.status]);
  return news.slice(-3).join(". ");
}

/** The one live region: approvals, failures and the end of a run, never tokens or history. */
export function Announcer({ turn }: { turn: Turn | undefined }) {
  const kit = useKit();
  const region = useRef<HTMLDivElement>(null);
  const last = useRef(turn);

  useEffect(() => {
    const text = turn && announcement(last.current, turn, kit);
    last.current = turn;
    // A new node is spoken even when its words are the same as the last one's.
    if (text) region.current?.replaceChildren(text);
  }, [turn, kit]);

  return (
    <div ref={region} className="sf-hidden" data-sf="announcer" aria-live="polite" aria-atomic />
  );
}
