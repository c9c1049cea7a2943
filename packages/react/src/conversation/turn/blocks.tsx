"use client";

import {
  groupTopics,
  type ApprovalItem,
  type Block,
  type Item,
  type SourceItem,
  type ToolItem,
  type TopicBlock,
  type Turn,
} from "@stepfold/core";
import {
  callOf,
  finalAnswerOf,
  isOpenCall,
  isUnclaimed,
  lastStep,
  type Work,
} from "@stepfold/core/internal";
import { choiceKey } from "@stepfold/store/internal";
import { memo, type ReactNode } from "react";
import { ConnectedApproval } from "../../parts/approvals/connected-approval.tsx";
import { waitOf } from "../../headless/approvals/wait.ts";
import { inlineCallsOf } from "../../headless/inline/inline-calls.ts";
import { InlineCall } from "../../parts/inline/inline-call.tsx";
import { Answer } from "../../parts/messages/answer.tsx";
import { Avatar, useHasAvatars } from "../../parts/messages/avatar.tsx";
import { Custom, mayBeDrawn } from "../../parts/messages/custom-item.tsx";
import { FileChip } from "../../parts/messages/file-chip.tsx";
import { Plan } from "../../parts/messages/plan.tsx";
import { Sources } from "../../parts/messages/sources.tsx";
import { useCited } from "../../parts/messages/use-cited.ts";
import { Citations } from "../../markdown/citations.tsx";
import { UserMessage } from "../../parts/messages/user-message.tsx";
import { Notice } from "../../parts/notices/notice.tsx";
import { useKit, type Kit, type Layout } from "../../headless/provider/kit.ts";
import { Inside } from "../../headless/open-state/use-choice.tsx";
import { ConnectedTopic, FlatTopic, Steps } from "../../parts/topics/connected-topic.tsx";
import { BLOCKS, Windowed } from "../../windowing/windowed.tsx";
import type { TurnPlace } from "../../headless/turns/place.ts";
import { useWork, WORK_KEY } from "../../parts/work/use-work.ts";
import { WorkFold } from "../../parts/work/work-fold.tsx";

/** A block, or several that are drawn as one. */
type Entry =
  | Block
  | { readonly type: "work" | "avatar"; readonly id: string }
  | { readonly type: "inline"; readonly id: string; readonly call: ToolItem }
  | { readonly type: "steps"; readonly id: string; readonly topics: readonly TopicBlock[] }
  | { readonly type: "sources"; readonly id: string; readonly items: readonly SourceItem[] };

/** A long turn's fold, as the list of its blocks needs it. */
type Folding = {
  readonly work: Work;
  readonly open: boolean;
  readonly header: ReactNode;
  /** The step that the user went to, which stays mounted. */
  readonly targetId: string | undefined;
};

/**
 * Sources gather under the answer, and in the `steps` layout all topics where the first one is. A call
 * that has an `Inline` follows its topic, and no fold hides it.
 */
function entriesOf(
  blocks: readonly Block[],
  kit: Kit,
  layout: Layout,
  fold: Folding | undefined,
  inline: ReturnType<typeof inlineCallsOf>,
): Entry[] {
  const entries: Entry[] = [];
  const topics: TopicBlock[] = [];
  const sources: SourceItem[] = [];
  const [firstFolded] = fold?.work.blocks ?? [];

  function place(block: Block): void {
    if (block.type === "custom" && !mayBeDrawn(block, kit)) return;

    if (block.type === "source") sources.push(block);
    else if (block.type !== "topic" || layout !== "steps") entries.push(block);
    else if (topics.push(block) === 1)
      entries.push({ type: "steps", id: choiceKey("steps"), topics });
  }

  for (const block of blocks) {
    if (block === firstFolded) entries.push({ type: "work", id: WORK_KEY });
    if (!fold || fold.open || !fold.work.blocks.has(block)) place(block);

    if (inline && block.type === "topic")
      for (const call of block.items.flatMap(({ id }) => inline.get(id) ?? []))
        entries.push({ type: "inline", id: `inline:${call.id}`, call });
  }

  const [source] = sources;
  return source ? [...entries, { type: "sources", id: source.id, items: sources }] : entries;
}

/** The assistant's avatar goes where each reply starts, or where a running turn's is about to. */
function withAvatars(entries: readonly Entry[], { status }: Turn): Entry[] {
  const avatar = (after: Entry | undefined): Entry => ({
    type: "avatar",
    id: `avatar:${after?.id}`,
  });
  const startsReply = (at: number) => at === 0 || entries[at - 1]?.type === "user";

  const all = entries.flatMap((entry, at) =>
    entry.type !== "user" && startsReply(at) ? [avatar(entries[at - 1]), entry] : entry,
  );
  return status === "running" && startsReply(entries.length)
    ? [...all, avatar(entries.at(-1))]
    : all;
}

const isPending = (entry: Entry): entry is ApprovalItem =>
  entry.type === "approval" && entry.status === "pending";

/** A half-filled form would lose what was typed if it were unmounted. */
const mayBeAnswered = (entry: Entry) =>
  entry.type === "inline" && (isOpenCall(entry.call.status) || isUnclaimed(entry.call));

type TopicEntryProps = { topic: TopicBlock; active: boolean; isFlat: boolean; isFolded: boolean };

const TopicEntry = memo(function TopicEntry({ topic, active, isFlat, isFolded }: TopicEntryProps) {
  return (
    <Inside part={isFolded ? WORK_KEY : undefined}>
      {isFlat ? <FlatTopic topic={topic} /> : <ConnectedTopic topic={topic} active={active} />}
    </Inside>
  );
});

type BlocksProps = {
  blocks: readonly Block[];
  /** Left out for a subagent's blocks, among which there is no approval and no final answer. */
  turn?: Turn;
  /** Whether the last topic may still be active. */
  active: boolean;
  fold?: Folding;
};

export function Blocks({ blocks, turn, active, fold }: BlocksProps) {
  const kit = useKit();
  const hasAvatar = useHasAvatars() && !!turn;
  const layout = kit.layout === "steps" && !turn ? "flat" : kit.layout;

  const last = active ? lastStep(blocks) : undefined;
  const answer: Item | undefined = turn && finalAnswerOf(turn);

  function draw(entry: Entry): ReactNode {
    switch (entry.type) {
      case "topic":
        return (
          <TopicEntry
            topic={entry}
            active={entry === last}
            isFlat={layout === "flat"}
            isFolded={!!fold}
          />
        );
      case "avatar":
        return <Avatar from="assistant" />;
      case "work":
        return fold?.header;
      case "inline":
        return <InlineCall item={entry.call} />;
      case "steps":
        return <Steps topics={entry.topics} />;
      case "text":
        return (
          <Citations.Provider value={cited}>
            <Answer item={entry} final={entry === answer} />
          </Citations.Provider>
        );
      case "user":
        return <UserMessage item={entry} />;
      case "approval":
        return (
          <ConnectedApproval
            item={entry}
            call={turn && callOf(entry, turn)}
            wait={turn && waitOf(entry, turn, kit.tools)}
          />
        );
      case "notice":
        return <Notice item={entry} turn={entry.reason && turn} />;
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

  const entries = entriesOf(blocks, kit, layout, fold, turn && inlineCallsOf(turn, kit.tools));
  const end = entries.at(-1);
  const cited = useCited(end?.type === "sources" ? end.items : undefined);
  const folded: ReadonlySet<Entry> | undefined = fold?.work.blocks;

  return (
    <Windowed
      items={hasAvatar ? withAvatars(entries, turn) : entries}
      draw={draw}
      sizes={BLOCKS}
      keeps={(entry) =>
        isPending(entry) ||
        mayBeAnswered(entry) ||
        entry.type === "work" ||
        entry.id === fold?.targetId
      }
      classOf={(entry) => (folded?.has(entry) ? "sf-in-work" : undefined)}
    />
  );
}

/** A message that the user sent in the middle of the run stays, since the host's list has no place for it. */
function afterRequest(blocks: readonly Block[]): readonly Block[] {
  const start = blocks.findIndex(({ type }) => type !== "user");
  return start < 0 ? [] : blocks.slice(start);
}

/** A turn's blocks. A fold hides them in place, so each keeps its node when the turn ends. */
export function TurnBlocks({
  turn,
  isFollowed = false,
  lastRequest,
  hideUserMessage,
}: TurnPlace & { turn: Turn }) {
  const { list, work, targetId, goTo, ...choice } = useWork(turn, isFollowed);

  const blocks = groupTopics(turn);
  const fold = work && {
    work,
    targetId,
    open: choice.open,
    header: (
      <WorkFold {...choice} turn={turn} work={work} lastRequest={lastRequest} onGoTo={goTo} />
    ),
  };

  return (
    <div ref={list}>
      <Blocks
        blocks={hideUserMessage ? afterRequest(blocks) : blocks}
        turn={turn}
        fold={fold}
        active
      />
    </div>
  );
}
