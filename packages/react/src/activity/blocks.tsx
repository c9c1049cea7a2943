"use client";

import type { ApprovalItem, Block, Item, SourceItem, TopicBlock, Turn } from "@stepfold/core";
import { callOf, finalAnswerOf, lastStep } from "@stepfold/core/internal";
import { choiceKey } from "@stepfold/store/internal";
import { useContext, type ReactNode } from "react";
import { ConnectedApproval } from "../approvals/connected-approval.tsx";
import { Custom } from "../messages/custom-item.tsx";
import { FileChip } from "../messages/file-chip.tsx";
import { FinalAnswer } from "../messages/final-answer.tsx";
import { MessagePartsContext } from "../messages/message-parts.ts";
import { Plan } from "../messages/plan.tsx";
import { Sources } from "../messages/sources.tsx";
import { UserMessage } from "../messages/user-message.tsx";
import { Notice } from "../notices/notice.tsx";
import { useKit, type Layout } from "../provider/kit.ts";
import { ConnectedTopic, FlatTopic, Steps } from "../topics/connected-topic.tsx";
import { BLOCKS, Windowed } from "../windowing/windowed.tsx";

/** A block, or several that are drawn as one. */
type Entry =
  | Block
  | { readonly type: "steps"; readonly id: string; readonly topics: readonly TopicBlock[] }
  | { readonly type: "sources"; readonly id: string; readonly items: readonly SourceItem[] };

/** Sources gather under the answer, and in the `steps` layout all topics where the first one is. */
function entriesOf(blocks: readonly Block[], layout: Layout): Entry[] {
  const entries: Entry[] = [];
  const topics: TopicBlock[] = [];
  const sources: SourceItem[] = [];

  for (const block of blocks) {
    if (block.type === "source") sources.push(block);
    else if (block.type !== "topic" || layout !== "steps") entries.push(block);
    else if (topics.push(block) === 1)
      entries.push({ type: "steps", id: choiceKey("steps"), topics });
  }

  const [source] = sources;
  return source ? [...entries, { type: "sources", id: source.id, items: sources }] : entries;
}

const isPending = (entry: Entry): entry is ApprovalItem =>
  entry.type === "approval" && entry.status === "pending";

type BlocksProps = {
  blocks: readonly Block[];
  /** Left out for a subagent's blocks, among which there is no approval and no final answer. */
  turn?: Turn;
  /** Whether the last topic may still be active. */
  active: boolean;
};

export function Blocks({ blocks, turn, active }: BlocksProps) {
  const { layout: chosen } = useKit();
  const { User = UserMessage, Text } = useContext(MessagePartsContext);
  const layout = chosen === "steps" && !turn ? "flat" : chosen;

  const last = active ? lastStep(blocks) : undefined;
  const answer: Item | undefined = turn && finalAnswerOf(turn);
  const openBatches = new Set(blocks.filter(isPending).flatMap(({ batchId }) => batchId ?? []));

  function draw(entry: Entry): ReactNode {
    switch (entry.type) {
      case "topic":
        return layout === "flat" ? (
          <FlatTopic topic={entry} />
        ) : (
          <ConnectedTopic topic={entry} active={entry === last} />
        );
      case "steps":
        return <Steps topics={entry.topics} />;
      case "text":
        return Text ? (
          <Text item={entry} final={entry === answer} />
        ) : (
          <FinalAnswer text={entry.text} streaming={entry.streaming} final={entry === answer} />
        );
      case "user":
        return <User item={entry} />;
      case "approval": {
        const isAnswered = entry.status === "allowed" || entry.status === "denied";
        const waits = isAnswered && entry.batchId !== undefined && openBatches.has(entry.batchId);
        return (
          <ConnectedApproval
            item={entry}
            call={turn && callOf(entry, turn)}
            waitsForOthers={waits}
          />
        );
      }
      case "notice":
        return <Notice item={entry} />;
      case "plan":
        return <Plan item={entry} />;
      case "sources":
        return <Sources items={entry.items} />;
      case "file":
        return (
          <div className="sf sf-files" data-sf="file">
            <FileChip file={entry} />
          </div>
        );
      case "custom":
        return <Custom item={entry} />;
      default:
        return null;
    }
  }

  return (
    <Windowed items={entriesOf(blocks, layout)} draw={draw} sizes={BLOCKS} keeps={isPending} />
  );
}
