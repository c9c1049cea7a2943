"use client";

import type { ApprovalRequest, ToolCall } from "@stepfold/core";
import { ShieldAlert } from "lucide-react";
import { createContext, useContext, useEffect, useState, type RefObject } from "react";
import { createPortal } from "react-dom";
import { useKit } from "../../headless/provider/kit.ts";
import { Icon } from "../primitives/icon.tsx";
import { Target } from "../tools/tool-sentence.tsx";
import { keeperAround } from "../../headless/scrolling/scroll-keeper.ts";
import { observerRootOf } from "../../headless/scrolling/scroller.ts";

/** Where a conversation wants its banners. */
export const BannerSlot = createContext<HTMLElement | null>(null);

export function jumpToCard(card: Element | null | undefined): void {
  if (!card) return;
  keeperAround(card)?.reveal(card);
  card.querySelector<HTMLElement>("[tabindex], button")?.focus({ preventScroll: true });
}

type ApprovalBannerProps = {
  card: RefObject<HTMLElement | null>;
  request: ApprovalRequest;
  call: ToolCall;
};

/** Names a pending request while its card is scrolled out of view, and jumps to it. */
export function ApprovalBanner({ card, request, call }: ApprovalBannerProps) {
  const { labels, describe } = useKit();
  const slot = useContext(BannerSlot);
  const [isAway, setAway] = useState(false);

  useEffect(() => {
    const element = card.current;
    if (!slot || !element || typeof IntersectionObserver === "undefined") return undefined;

    const observer = new IntersectionObserver(
      (entries) => setAway(entries.at(-1)?.isIntersecting === false),
      {
        root: observerRootOf(element),
        // A sliver of a card at the edge is as good as out of view.
        rootMargin: "-24px 0px",
      },
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, [card, slot]);

  if (!slot || !isAway) return null;

  const tool = describe(call);
  return createPortal(
    <button
      type="button"
      className="sf-row sf-banner"
      data-sf="approval-banner"
      onClick={() => jumpToCard(card.current)}
    >
      <Icon of={ShieldAlert} />
      <span className="sf-sentence">
        <span className="sf-verb">
          {request.questions?.length ? labels.approval.questionTitle : labels.approval.title}
        </span>{" "}
        <span className="sf-result">{tool.label}</span> <Target tool={tool} />
      </span>{" "}
      <span className="sf-time">{labels.approval.review}</span>
    </button>,
    slot,
  );
}
