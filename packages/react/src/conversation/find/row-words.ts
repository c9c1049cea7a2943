import type {
  ApprovalItem,
  Block,
  Item,
  SourceItem,
  ToolItem,
  Turn,
  Attachment,
} from "@stepfold/core";
import {
  callOf,
  changedFiles,
  changesOf,
  countChanges,
  describeTopic,
  failureReason,
  lookUp,
  masked,
  maskedLine,
  mayHaveRun,
  methodOf,
  requestedCall,
  shortResult,
  totalLines,
  type GistPart,
  type LineTotals,
  type Work,
  statedAs,
} from "@stepfold/core/internal";
import { receiptWords } from "../../headless/wording/receipt-words.ts";
import { verbOf } from "../../headless/wording/use-tool-wording.ts";
import { mayChangeFiles } from "../../parts/changes/use-change-list.ts";
import { safeUrl } from "../../markdown/safe-url.ts";
import { distinct } from "../../parts/messages/source-list.tsx";
import { hostOf } from "../../parts/messages/source-names.ts";
import type { Kit } from "../../headless/provider/kit.ts";
import { withArrivingInput } from "../../parts/tool-views/arriving-input.ts";
import { COUNTED } from "../../parts/tool-views/diff/line-counts.tsx";
import { topicHeader, type Flag } from "../../headless/wording/topic-header.ts";
import { workLine } from "../../parts/work/work-line.ts";
import { contentLabels, noticeLabels, planLabels } from "../../headless/labels/content-labels.ts";
import { withOverrides } from "../../headless/labels/default-labels.ts";
import { dataWords, detailWords, maskedWhole, viewLabelsOf } from "./detail-words.ts";
import { markdownText, type Words } from "./markdown-text.ts";

// What each part of a turn says, in the order in which it is drawn.

/** The parts of one line, which a phrase may span. */
export const line = (...parts: readonly (string | false | undefined)[]) =>
  parts.filter(Boolean).join(" ");

const gistText = (parts: readonly GistPart[]) => parts.map(({ text }) => text).join("");

const contentOf = ({ content }: Kit["labels"]) => withOverrides(contentLabels, content);

const withFlags = ({ labels }: Kit, text: string, flags: readonly Flag[]) =>
  [text, ...flags.map((flag) => flag.text)].filter(Boolean).join(labels.separator);

export function countsText(kit: Kit, { added = 0, removed = 0 }: LineTotals = {}): string {
  const labels = viewLabelsOf(kit);
  return line(added > 0 && labels.added(added), removed > 0 && labels.removed(removed));
}

export function workWords(kit: Kit, turn: Turn, work: Work): Words {
  const { title, counts, flags, failures } = workLine(kit, turn, work);
  return [line(title, withFlags(kit, counts, flags), gistText(failures))];
}

/** What follows the name in a topic's header. */
export function summaryText(kit: Kit, items: readonly Item[], isNamed: boolean, isOpen: boolean) {
  if (describeTopic(items).phase === "thinking") return "";

  const { gist, flags, reason } = topicHeader(kit, items, isNamed, isOpen);
  const isCounted =
    !isOpen && flags.length === 0 && items.some((item) => mayChangeFiles(item, kit));
  const counts = isCounted && countsText(kit, totalLines(changedFiles(items, kit)));
  return line(withFlags(kit, gistText(gist), flags), counts, reason);
}

export function callWords(kit: Kit, item: ToolItem, approval: ApprovalItem | undefined): Words {
  const { labels, redact } = kit;
  const { status, risk = approval?.risk } = item;
  const call = approval
    ? { ...item, mayHaveRun: mayHaveRun(item, approval), isUnrun: approval.status === "cancelled" }
    : withArrivingInput(item, redact);
  const tool = kit.describe(call);
  const result = status === "succeeded" ? shortResult(call, kit) : undefined;
  const isCounted =
    (!!call.changes || tool.kind === "edit") && COUNTED.has(status) && !call.truncated;

  return [
    line(
      verbOf(kit, call),
      tool.target,
      result && (result.type === "text" ? result.text : labels.tool[result.type](result.count)),
      tool.server,
      isCounted && countsText(kit, countChanges(changesOf(call, tool) ?? [])),
      risk && labels.risk[risk],
      call.mayHaveRun && labels.mayHaveRun.title,
      call.truncated && labels.tool.truncated,
    ),
    status === "failed" && failureReason(call, redact, labels.tool.exitCode),
  ];
}

export function openCallWords(kit: Kit, call: ToolItem, approval: ApprovalItem | undefined): Words {
  const { labels, redact } = kit;
  const { risk = approval?.risk } = call;
  const method = approval ? methodOf(call, approval) : undefined;
  const facts = [
    maskedLine(call.name, redact) || labels.tool.unnamed,
    labels.toolStatus[statedAs(call)],
    call.deniedBy === "policy" && labels.tool.blockedByPolicy,
    call.exitCode !== undefined && labels.tool.exitCode(call.exitCode),
    method && labels.approvalMethod[method],
    risk && labels.risk[risk],
  ];

  return [
    ...detailWords(kit, withArrivingInput(call, redact), !!lookUp(kit.tools, call.name)?.Details),
    facts.filter(Boolean).join(labels.separator),
  ];
}

export function sourceWords(
  { labels, redact }: Kit,
  items: readonly SourceItem[],
): [header: Words, list: Words] {
  const sources = distinct(items);
  const hosts = new Set(items.flatMap(({ url = "" }) => hostOf(safeUrl(url)) || []));

  return [
    [
      line(
        contentOf(labels).sources(sources.length),
        [...hosts].slice(0, 12).join(labels.separator),
      ),
    ],
    sources.flatMap(({ title, href, quotes }) => [
      line(maskedLine(title ?? href ?? contentOf(labels).file, redact), title && hostOf(href)),
      ...[...quotes].map((quote) => maskedLine(quote, redact)),
    ]),
  ];
}

/** A picture that the page holds is drawn without its name. */
const fileWords = ({ labels, redact }: Kit, { name, mediaType, url = "" }: Attachment) =>
  !url.startsWith("data:image/") && maskedLine(name ?? mediaType ?? contentOf(labels).file, redact);

function settledWords(kit: Kit, request: ApprovalItem, turn: Turn): Words {
  const { status } = request;
  if (status === "pending") return [];

  const call = requestedCall(request, callOf(request, turn));
  const { verdict, tool, said, isLong } = receiptWords(kit, { ...request, status }, call);
  const { title, advice } = kit.labels.mayHaveRun;
  const row = line(verdict, tool.target, !isLong && maskedLine(said, kit.redact));
  return mayHaveRun(call, request)
    ? [title, advice, row]
    : [row, isLong && masked(said, kit.redact)];
}

/** What a block shows by itself. */
export function blockWords(kit: Kit, block: Block, turn: Turn): Words {
  const { labels, redact } = kit;

  switch (block.type) {
    case "text":
      return [markdownText(block.text)];
    case "user":
      return [
        ...(block.attachments ?? []).map((file) => fileWords(kit, file)),
        markdownText(block.text, true),
      ];
    case "approval":
      return settledWords(kit, block, turn);
    case "file":
      return [fileWords(kit, block)];
    case "custom":
      return [maskedLine(block.name, redact) || contentOf(labels).unknown];
    case "plan": {
      const { length } = block.entries;
      const done = block.entries.filter(({ status }) => status === "completed").length;
      const { title, progress } = withOverrides(planLabels, labels.plan);
      return [line(title, length > 0 && progress(done, length))];
    }
    case "notice": {
      const { kind, reason, text, level, resetsAt, details } = block;
      const words = withOverrides(noticeLabels, labels.notice);
      const title = kind ? words[kind] : reason && labels.endReason[reason];
      return [
        title ?? (!text && words[level]),
        text && maskedWhole(kit, text),
        resetsAt !== undefined && words.resets(resetsAt),
        !!details && words.details,
      ];
    }
    default:
      return [];
  }
}

/** What a block shows when its row is opened. */
export function openBlockWords(kit: Kit, block: Block): Words {
  if (block.type === "notice") return [!!block.details && dataWords(kit, block.details)];
  if (block.type === "custom") return [dataWords(kit, block.data ?? null)];
  if (block.type !== "plan") return [];

  return [
    block.markdown && markdownText(masked(block.markdown, kit.redact)),
    ...block.entries.map(({ text }) => masked(text, kit.redact)),
  ];
}
