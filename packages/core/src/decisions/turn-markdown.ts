import { maskedValue } from "../display/masked-text.ts";
import { formatDuration } from "../summary/duration.ts";
import { endReasons } from "../summary/end-reasons.ts";
import type { Item, ToolItem } from "../timeline/item.ts";
import { durationOf, isBlank, isLive } from "../timeline/progress.ts";
import type { Turn } from "../timeline/turn.ts";
import { outputText, withoutTerminalCodes } from "../tools/output.ts";
import { sharedTurn, type ShareOptions } from "./shared-turn.ts";

const DATA_LIMIT = 4000;

const FENCE = /^ {0,3}(`{3,}(?=[^`]*$)|~{3,})(.*)/;
const CODE_OR_MARKUP = /\\.|(?<!`)(`+)(?!`).{0,500}?(?<!`)\1(?!`)|(<|!(?=\[))/g;

/** Text on one line, with no meaning as Markdown. */
function literal(text: string): string {
  return text.replace(/\s+/g, " ").replace(/[\\`*_[\]<>&|~]/g, "\\$&");
}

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

function block(value: unknown): string[] {
  if (value === undefined || value === "") return [];

  const { text, omitted } = maskedValue(value, DATA_LIMIT, false);
  const code = withoutTerminalCodes(text).trimEnd();
  const longest = Math.max(2, ...(code.match(/`+/g) ?? []).map((run) => run.length));
  const fence = "`".repeat(longest + 1);

  const shown = `${fence}${typeof value === "string" ? "text" : "json"}\n${code}\n${fence}`;
  return omitted > 0 ? [shown, `_${omitted} more characters are left out._`] : [shown];
}

function quote(text: string): string {
  return text.replace(/^/gm, "> ");
}

function call(item: ToolItem): string[] {
  const duration = durationOf(item);
  const facts = duration ? `${item.status}, ${formatDuration(duration)}` : item.status;

  return [
    `**Tool: ${literal(item.name).trim() || "unknown"}** (${facts})`,
    ...block(item.input ?? item.inputText),
    ...block(outputText(item.output) ?? item.output),
    ...block(item.error),
  ];
}

function paragraphs(item: Item): string[] {
  switch (item.type) {
    case "user":
      return [
        "**User**",
        quote(prose(item.text)),
        ...(item.attachments ?? []).map(({ name = "unnamed" }) => `File: ${literal(name)}`),
      ];
    case "text":
      return isBlank(item.text) ? [] : ["**Assistant**", prose(item.text)];
    case "reasoning":
      return isBlank(item.text) ? [] : ["**Reasoning**", quote(prose(item.text))];
    case "tool":
      return call(item);
    case "approval": {
      const subject = item.questions ? "Question" : "Permission";
      return [`**${subject}: ${item.status}** ${literal(item.reason ?? item.message ?? "")}`];
    }
    case "notice":
      return isBlank(item.text) ? [] : [`**Notice (${item.level}):** ${literal(item.text)}`];
    case "plan": {
      const entries = item.entries.map(
        ({ text, status }) => `- [${status === "completed" ? "x" : " "}] ${literal(text)}`,
      );
      return ["**Plan**", prose(item.markdown ?? ""), entries.join("\n")];
    }
    case "source":
      return [`Source: ${literal([item.title, item.url].filter(Boolean).join(", "))}`];
    case "file":
      return [`File: ${literal(item.name ?? "unnamed")}`];
    default:
      return [`**${literal(item.name).trim() || "Data"}**`, ...block(item.data)];
  }
}

/**
 * A turn as a Markdown document, in English. Secrets are masked everywhere, messages included, and
 * raw reasoning is left out unless asked for. A subagent's work is set as a quotation.
 */
export function turnToMarkdown(turn: Turn, options?: ShareOptions): string {
  const { items, status } = sharedTurn(turn, options);

  const parts = items.flatMap((item) => {
    const text = paragraphs(item)
      .filter((part) => !isBlank(part))
      .map((part) => part.trimEnd())
      .join("\n\n");
    if (text === "") return [];
    return item.parentId === undefined ? text : quote(text);
  });

  const ending = endReasons[isLive(status) ? "in-progress" : status];
  return `${[...parts, ...(ending.isSuccess ? [] : [`_${ending.displayName}_`])].join("\n\n")}\n`;
}
