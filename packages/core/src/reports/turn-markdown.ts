import { noticeWords } from "../item-kinds/notice-words.ts";
import { approvalOf, mayHaveRun } from "../timeline/links.ts";
import { changesToMarkdown } from "../changes/changes-markdown.ts";
import { displayNames } from "../display/display-names.ts";
import { literal } from "../display/markdown-literal.ts";
import { maskedValue } from "../display/masked-text.ts";
import { maskingFor } from "../secrets/secret-reader.ts";
import { formatDuration } from "../display/duration.ts";
import { endReasons } from "../timeline/end-reasons.ts";
import type { Item, NoticeItem, ToolItem } from "../timeline/item.ts";
import { durationOf, endedQuietly, isBlank, isLive } from "../timeline/progress.ts";
import type { Turn } from "../timeline/turn.ts";
import { outputText, withoutTerminalCodes } from "../tools/output.ts";
import { statedAs } from "../tools/tool-phrase.ts";
import { toolStatusWords } from "../tools/wording.ts";
import { exportWords, type ExportLabels } from "./export-words.ts";
import { sharedTurn, type ShareOptions } from "./shared-turn.ts";

const DATA_LIMIT = 4000;

const FENCE = /^ {0,3}(`{3}`*(?=[^`]*$)|~{3}~*)(.*)/;
const CODE_OR_MARKUP = /\\.|(?<!`)(``*)(?!`).{0,500}?(?<!`)\1(?!`)|(<|!(?=\[))/g;

/** A message's own Markdown, with HTML and images escaped outside code, and its last fence closed. */
function prose(text: string): string {
  let fence: string | undefined;

  const lines = text.split(/\r\n?|\n/).map((line) => {
    const [, mark, rest = ""] = FENCE.exec(line) ?? [];
    if (fence) {
      if (mark?.startsWith(fence) && isBlank(rest)) fence = undefined;
      return line;
    }

    fence = mark;
    return mark ? line : line.replace(CODE_OR_MARKUP, (all, _, sign) => (sign ? `\\${all}` : all));
  });
  return [...lines, ...(fence ? [fence] : [])].join("\n").trimEnd();
}

function bold(text: string): string {
  return `**${literal(text).trim()}**`;
}

function block(value: unknown, labels: ExportLabels): string[] {
  if (value === undefined || value === "") return [];

  const { text, omitted } = maskedValue(value, DATA_LIMIT, false);
  const code = withoutTerminalCodes(text).trimEnd();
  const longest = Math.max(2, ...(code.match(/`+/g) ?? []).map((run) => run.length));
  const fence = "`".repeat(longest + 1);

  const shown = `${fence}${typeof value === "string" ? "text" : "json"}\n${code}\n${fence}`;
  return omitted > 0 ? [shown, `_${literal(labels.export.omitted(omitted))}_`] : [shown];
}

function quote(text: string): string {
  return text.replace(/^/gm, "> ");
}

function call(item: ToolItem, turn: Turn, labels: ExportLabels): string[] {
  const { tool, unnamed } = labels.export;
  const duration = durationOf(item);
  const facts = [
    labels.toolStatus[statedAs(item)],
    ...(duration ? [labels.duration(duration)] : []),
  ];
  if (mayHaveRun(item, approvalOf(item, turn))) facts.push(labels.mayHaveRun.title);
  const data = [item.input ?? item.inputText, outputText(item.output) ?? item.output, item.error];

  return [
    `${bold(`${tool}: ${item.name.trim() || unnamed}`)} (${literal(facts.join(", "))})`,
    ...data.flatMap((value) => block(value, labels)),
  ];
}

function notice({ level, kind, text, resetsAt }: NoticeItem, labels: ExportLabels): string[] {
  const facts = [
    kind ? labels.notice[kind] : "",
    text,
    resetsAt === undefined ? "" : labels.notice.resets(resetsAt),
  ].filter((fact) => !isBlank(fact));

  const heading = bold(`${labels.notice[level]}:`);
  return facts.length === 0 ? [] : [`${heading} ${literal(facts.join(" · "))}`];
}

function paragraphs(item: Item, turn: Turn, labels: ExportLabels): string[] {
  const words = labels.export;
  const file = ({ name = words.unnamed }) => literal(`${words.file}: ${name}`);

  switch (item.type) {
    case "user":
      return [bold(words.user), quote(prose(item.text)), ...(item.attachments ?? []).map(file)];
    case "text":
      return isBlank(item.text) ? [] : [bold(words.assistant), prose(item.text)];
    case "reasoning":
      return isBlank(item.text) ? [] : [bold(words.reasoning), quote(prose(item.text))];
    case "tool":
      return call(item, turn, labels);
    case "approval": {
      const subject = item.questions ? words.question : words.permission;
      const heading = bold(`${subject}: ${words[item.status]}`);
      return [`${heading} ${literal(item.reason ?? item.message ?? "")}`];
    }
    case "notice":
      return notice(item, labels);
    case "plan": {
      const entries = item.entries.map(
        ({ text, status }) => `- [${status === "completed" ? "x" : " "}] ${literal(text)}`,
      );
      return [bold(words.plan), prose(item.markdown ?? ""), entries.join("\n")];
    }
    case "source":
      return [literal(`${words.source}: ${[item.title, item.url].filter(Boolean).join(", ")}`)];
    case "file":
      return [file(item)];
    default:
      return [bold(item.name.trim() || words.data), ...block(item.data, labels)];
  }
}

function english(): ExportLabels {
  return {
    export: exportWords,
    duration: formatDuration,
    toolStatus: toolStatusWords,
    mayHaveRun: { title: "This may have run" },
    notice: noticeWords,
    endReason: displayNames(endReasons),
  };
}

/**
 * A turn as a Markdown document. Secrets are masked everywhere, messages included, and raw reasoning
 * is left out unless asked for. A subagent's work is set as a quotation.
 */
export function turnToMarkdown(
  turn: Turn,
  options: ShareOptions & {
    /** A language's labels. Default: English. */
    readonly labels?: ExportLabels;
  } = {},
): string {
  const { labels = english() } = options;
  const redact = maskingFor([turn], options.redact);
  const { items, status } = sharedTurn(turn, options);

  const parts = items.flatMap((item) => {
    const text = paragraphs(item, turn, labels)
      .filter((part) => !isBlank(part))
      .map((part) => part.trimEnd())
      .join("\n\n");
    if (text === "") return [];
    return item.parentId === undefined ? text : quote(text);
  });

  const reason = isLive(status) ? "in-progress" : status;
  const ending = endedQuietly(status) ? [] : [`_${literal(labels.endReason[reason])}_`];
  const changes = changesToMarkdown([turn], redact, labels.changes) || [];
  return `${[parts, changes, ending].flat().join("\n\n")}\n`;
}
