"use client";

import type { Item, ToolItem } from "@stepfold/core";
import { describeTopic, sameMembers } from "@stepfold/core/internal";
import { choiceKey, choose, internalsOf } from "@stepfold/store/internal";
import { memo, type ReactNode } from "react";
import { useKit } from "../../headless/provider/kit.ts";
import { useScope, type Scope } from "../../headless/provider/scope.ts";
import { ReasoningNote, ReasoningRow } from "../reasoning/reasoning-row.tsx";
import { useChoice } from "../../headless/open-state/use-choice.tsx";
import { ConnectedTool } from "../tools/connected-tool.tsx";
import { ROWS, Windowed } from "../../windowing/windowed.tsx";
import { TopicName } from "./topic-frame.tsx";

/** Opening "Thinking" opens its text, which then stays open when the reasoning completes. */
export function keepThinkingOpen(
  scope: Scope,
  { phase, reasoning }: ReturnType<typeof describeTopic>,
  open: boolean,
): void {
  if (phase !== "thinking") return;
  choose(internalsOf(scope.store), scope, [
    [choiceKey("row", reasoning[0]?.id), open || undefined],
  ]);
}

type ReasoningProps = {
  /** The topic's reasoning items. */
  items: readonly Item[];
  /** The row carries the topic's name, as where no topic is drawn around it. */
  named: boolean;
  name?: string;
  bare: boolean;
};

const ConnectedReasoning = memo(
  function ConnectedReasoning({ items, named, name, bare }: ReasoningProps) {
    const { defaultOpen, hideReasoning } = useKit();
    const { turnStatus } = useScope();
    const { reasoning, hasRedacted } = describeTopic(items);
    const [item] = reasoning;

    const choice = useChoice(
      choiceKey("row", item?.id),
      !!item && defaultOpen({ part: "reasoning", item, turnStatus }),
    );
    const label: ReactNode =
      named && (item || name) ? <TopicName items={items} name={name} /> : undefined;

    if (hideReasoning) return named && <ReasoningNote label={label} />;

    return (
      <>
        {item && <ReasoningRow {...choice} items={reasoning} label={label} bare={bare} />}
        {hasRedacted && <ReasoningNote label={item ? undefined : label} />}
      </>
    );
  },
  (a, b) =>
    sameMembers(a.items, b.items) && a.name === b.name && a.named === b.named && a.bare === b.bare,
);

const drawCall = (call: ToolItem) => <ConnectedTool item={call} />;

/** A topic's reasoning row, and beside it its calls. */
export function TopicRows({
  items,
  named = false,
  name,
}: {
  items: readonly Item[];
  named?: boolean;
  name?: string;
}) {
  const { phase, calls } = describeTopic(items);
  const reasoning = items.filter((item) => item.type === "reasoning");

  return (
    <>
      {reasoning.length > 0 && (
        <ConnectedReasoning
          items={reasoning}
          named={named}
          name={name}
          bare={!named && phase === "thinking"}
        />
      )}
      {calls.length > 0 && <Windowed items={calls} draw={drawCall} sizes={ROWS} />}
    </>
  );
}
