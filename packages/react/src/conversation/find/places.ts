import {
  groupChildren,
  groupTopics,
  type Block,
  type ToolItem,
  type TopicBlock,
  type Turn,
} from "@stepfold/core";
import {
  approvalOf,
  callOf,
  changedFiles,
  changeWords,
  describeTopic,
  isLive,
  lastStep,
  maskedLine,
  remarksOn,
  totalLines,
  workOf,
} from "@stepfold/core/internal";
import { choiceKey } from "@stepfold/store/internal";
import { statusLineOf } from "../turn/turn-view.tsx";
import { diffOf, FIRST_FILES } from "../../parts/changes/change-list.tsx";
import { mayChangeFiles } from "../../parts/changes/use-change-list.ts";
import { mayBeDrawn } from "../../parts/messages/custom-item.tsx";
import type { Kit } from "../../headless/provider/kit.ts";
import { withOverrides } from "../../headless/labels/default-labels.ts";
import { footerLabels } from "../../headless/labels/footer-labels.ts";
import { footerLine, hasFooter } from "../../parts/summary/turn-footer.tsx";
import { diffWords, maskedWhole, viewLabelsOf } from "./detail-words.ts";
import { markdownText, type Words } from "./markdown-text.ts";
import {
  blockWords,
  callWords,
  countsText,
  line,
  openBlockWords,
  openCallWords,
  sourceWords,
  summaryText,
  workWords,
} from "./row-words.ts";

/** A stretch of what a turn draws, and how to get to it. */
export type Place = {
  /** The same from one version of the turn to the next. */
  readonly id: string;
  readonly turnId: string;
  /** The ids of the list members that hold it, outermost first. */
  readonly path: readonly string[];
  /** Picks out the list that the path starts in, where that is not the turn's blocks. */
  readonly list?: string;
  /** The choices that must be open for it to show. */
  readonly keys: readonly string[];
  /** Picks it out inside the last member, where it is only a part of that. */
  readonly selector: string;
  /** What its words are made from. While these are the same, so are they. */
  readonly inputs: readonly unknown[];
  /** Left out for a card that is waiting, which is always mounted, and is read from the page. */
  readonly words: (() => Words) | undefined;
  readonly isFailure?: boolean;
};

/** What decides a turn's words, beside its items. */
export type Setting = {
  readonly kit: Kit;
  readonly nameOf: (topic: TopicBlock) => string | undefined;
  readonly choiceOf: (key: string) => boolean | undefined;
  /** The request that a long turn's fold repeats. */
  readonly lastRequest: string | undefined;
};

type At = Pick<Place, "path" | "keys" | "list" | "isFailure">;

const inside = (at: At, id: string): At => ({ ...at, path: [...at.path, id] });
const behind = (at: At, key: string): At => ({ ...at, keys: [...at.keys, key] });

/** The header of a member that folds, and what it opens. */
const HEADER = ":scope > * > :is(.sf-row, .sf-reason)";
const PANEL = ":scope > * > .sf-row ~ div";
const CHANGES = '[data-sf="changes"]';

/** Every place in a turn, in reading order. */
export function placesOf(turn: Turn, { kit, nameOf, choiceOf, lastRequest }: Setting): Place[] {
  const { labels, layout, hideReasoning, defaultOpen } = kit;
  const { id: turnId, status: turnStatus } = turn;
  const work = layout === "steps" ? undefined : workOf(turn);
  const places: Place[] = [];

  function add(at: At, selector: string, inputs: Place["inputs"], words: Place["words"]): void {
    const id = [turnId, at.list, ...at.path, selector].join("\n");
    places.push({ ...at, id, turnId, selector, inputs, words });
  }

  function addCall(call: ToolItem, around: At): void {
    const at = inside(around, call.id);
    const open = behind(at, choiceKey("row", call.id));
    const approval = approvalOf(call, turn);
    const inputs = [call, approval];

    add({ ...at, isFailure: call.status === "failed" }, HEADER, inputs, () =>
      callWords(kit, call, approval),
    );
    addBlocks(groupChildren(turn, call), open, call.status !== "succeeded");
    add(open, ".sf-details", inputs, () => openCallWords(kit, call, approval));
  }

  function addTopic(topic: TopicBlock, around: At, active: boolean): void {
    const { items } = topic;
    const { phase, reasoning, calls, hasRedacted } = describeTopic(items);
    const [first] = hideReasoning ? [] : reasoning;
    const isFlat = layout !== "topics" || (!first && calls.length === 0);
    const own = () => (phase === "thinking" ? undefined : nameOf(topic));
    const name = () => own() || labels.topic[phase];
    const inputs = [topic, own()];
    let at = inside(around, topic.id);

    if (!isFlat) {
      const key = choiceKey("topic", topic.id);
      const isOpen =
        choiceOf(key) ?? defaultOpen({ part: "topic", items, phase, active, turnStatus });
      add(at, HEADER, [...inputs, isOpen], () => [
        line(name(), summaryText(kit, items, !!own(), isOpen)),
      ]);
      at = behind(at, key);
    }

    const row = '[data-sf="reasoning"]';
    const { reasoningDetails, reasoningHidden, reasoningUnavailable } = labels.topic;
    const note = hideReasoning ? reasoningHidden : reasoningUnavailable;
    if (first) {
      add(at, `${row}:not([data-status="redacted"]) > .sf-row`, inputs, () => [
        isFlat ? name() : phase !== "thinking" && reasoningDetails,
      ]);
      add(behind(at, choiceKey("row", first.id)), `${row} .sf-indent`, reasoning, () =>
        reasoning.map(({ text, streaming }) => markdownText(maskedWhole(kit, text, streaming))),
      );
    }
    if (hideReasoning ? isFlat && (hasRedacted || reasoning.length > 0) : hasRedacted) {
      add(at, `${row}[data-status="redacted"]`, inputs, () => [
        line(isFlat && !first && (reasoning.length > 0 || !!own()) && name(), note),
      ]);
    }
    for (const call of calls) addCall(call, at);
  }

  function addSteps(topics: readonly TopicBlock[], around: At): void {
    const key = choiceKey("steps");
    const at = inside(around, key);
    const isOpen = choiceOf(key) ?? defaultOpen({ part: "steps", turnStatus });

    add(at, HEADER, [...topics, isOpen], () => [
      line(
        labels.topic.steps,
        !isOpen &&
          summaryText(
            kit,
            topics.flatMap(({ items }) => items),
            false,
            false,
          ),
      ),
    ]);
    for (const topic of topics) addTopic(topic, behind(at, key), false);
  }

  function addBlock(block: Block, around: At): void {
    const at = inside(around, block.id);
    const { type } = block;
    if (type === "custom" && !mayBeDrawn(block, kit)) return;
    const inputs = [block, type === "approval" && callOf(block, turn)];
    const isWaiting = type === "approval" && block.status === "pending";
    const isFailure = type === "notice" && block.level === "error";
    const folds = type === "plan" || type === "custom";

    add(
      { ...at, isFailure },
      folds ? HEADER : "",
      inputs,
      isWaiting ? undefined : () => blockWords(kit, block, turn),
    );
    if (folds || (type === "notice" && block.details)) {
      const panel = folds ? PANEL : ".sf-details > div";
      add(behind(at, choiceKey("row", block.id)), panel, inputs, () => openBlockWords(kit, block));
    }
  }

  function addBlocks(blocks: readonly Block[], outer: At, active: boolean): void {
    const last = active ? lastStep(blocks) : undefined;
    const [firstFolded] = work?.blocks ?? [];
    const steps =
      layout === "steps" && outer.path.length === 0
        ? blocks.filter((block) => block.type === "topic")
        : [];

    for (const block of blocks) {
      if (work && block === firstFolded) {
        add(inside(outer, choiceKey("work")), "", [turn, lastRequest], () => [
          lastRequest &&
            labels.work.lastRequest + labels.separator + maskedLine(lastRequest, kit.redact),
          ...workWords(kit, turn, work),
        ]);
      }
      const at = work?.blocks.has(block) ? behind(outer, choiceKey("work")) : outer;

      if (block === steps[0]) addSteps(steps, at);
      else if (block.type === "topic" && steps.length === 0) addTopic(block, at, block === last);
      else if (block.type !== "topic" && block.type !== "source") addBlock(block, at);
    }

    // They are all drawn in one row, which has the first one's id.
    const sources = blocks.filter((block) => block.type === "source");
    if (!sources[0]) return;
    const at = inside(outer, sources[0].id);
    add(at, HEADER, sources, () => sourceWords(kit, sources)[0]);
    add(
      behind(at, choiceKey("row", sources[0].id)),
      PANEL,
      sources,
      () => sourceWords(kit, sources)[1],
    );
  }

  function addChanges(list: At): void {
    const files = changedFiles(
      turn.items.filter((item) => mayChangeFiles(item, kit)),
      kit,
    );
    const words = withOverrides(changeWords, labels.changes);
    if (files.length === 0) return;

    add(list, ":scope > .sf-row", [turn], () => [
      line(words.title(files.length), countsText(kit, totalLines(files))),
    ]);
    for (const [index, file] of files.entries()) {
      const at = inside(index < FIRST_FILES ? list : behind(list, choiceKey("change")), file.id);
      add(at, HEADER, [turn], () => [
        line(file.path, remarksOn(file, words).join(labels.separator), countsText(kit, file)),
      ]);
      add(behind(at, choiceKey("change", file.id)), PANEL, [turn], () =>
        diffWords(kit, diffOf(file, viewLabelsOf(kit).noDiff)),
      );
    }
  }

  const top: At = { path: [], keys: [] };
  addBlocks(groupTopics(turn), top, true);

  const status = statusLineOf(turn);
  if (status) add(top, '[data-sf="turn-status"]', [status], () => [labels.conversation[status]]);
  if (!isLive(turnStatus)) addChanges({ ...top, list: CHANGES });
  if (hasFooter(turn)) {
    add(top, '[data-sf="footer"] > .sf-row', [turn], () => [
      footerLine(kit, withOverrides(footerLabels, labels.footer), turn),
    ]);
  }
  return places;
}
