"use client";

import type { Item, ToolItem } from "@stepfold/core";
import { describeTopic, sameMembers } from "@stepfold/core/internal";
import { memo, type ReactNode } from "react";
import { useRowChoice } from "../../headless/open-state/use-open-state.ts";
import { useKit } from "../../headless/provider/kit.ts";
import { ReasoningNote, ReasoningRow } from "../reasoning/reasoning-row.tsx";
import { ConnectedTool } from "../tools/connected-tool.tsx";
import { ROWS, Windowed } from "../../windowing/windowed.tsx";
import { TopicName } from "./topic-frame.tsx";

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
    const { hideReasoning } = useKit();
    const { reasoning, hasRedacted } = describeTopic(items);
    const [item] = reasoning;

    const choice = useRowChoice(item);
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
