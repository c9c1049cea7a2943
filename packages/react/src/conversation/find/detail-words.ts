import type { ToolCall } from "@stepfold/core";
import {
  asFields,
  createStreamRedactor,
  fieldLabels,
  isOpenCall,
  isPlainRecord,
  isRecord,
  MARGIN,
  masked,
  maskedLine,
  maskedValue,
  outputText,
  readableName,
  withoutTerminalCodes,
  withVisibleControls,
  type Fields,
  type FileDiff,
  type RecordList,
} from "@stepfold/core/internal";
import { isValidElement, type ReactElement, type ReactNode } from "react";
import { safeUrl } from "../../markdown/safe-url.ts";
import { PlanEntries } from "../../parts/messages/plan.tsx";
import type { Kit } from "../../headless/provider/kit.ts";
import { chooseView } from "../../parts/tool-views/choose-view.tsx";
import { FileView, ImagesView, Prose } from "../../parts/tool-views/content-views.tsx";
import { DiffView } from "../../parts/tool-views/diff/diff-view.tsx";
import { fileText } from "../../parts/tool-views/file-text.ts";
import { withOverrides } from "../../headless/labels/default-labels.ts";
import { toolViewLabels } from "../../headless/labels/tool-view-labels.ts";
import { maskDiffLines, maskPieces } from "../../parts/tool-views/pieces/mask-pieces.ts";
import { RawCall } from "../../parts/tool-views/pieces/raw-call.tsx";
import { pagesOf, type Match, type Page } from "../../parts/tool-views/search/search-results.ts";
import { MatchesView, PagesView } from "../../parts/tool-views/search/search-view.tsx";
import { maskedPart } from "../../parts/tool-views/shapes/masked-part.ts";
import { Arguments, FieldsView, ListView } from "../../parts/tool-views/shapes/shaped-call.tsx";
import { maskedRows } from "../../parts/tool-views/shapes/table-view.tsx";
import { textOf } from "../../parts/tool-views/shapes/value.tsx";
import { screenOf } from "../../parts/tool-views/terminal/screen.ts";
import { TerminalView } from "../../parts/tool-views/terminal/terminal-view.tsx";
import { markdownText, type Words } from "./markdown-text.ts";

// What each view of a call says once every "Show more" has been pressed. The test that compares
// find with the page keeps these in step with the views.

const WHOLE = Number.MAX_SAFE_INTEGER;

export const viewLabelsOf = ({ labels }: Kit) => withOverrides(toolViewLabels, labels.toolViews);

/** A whole value, masked. While text arrives, its end may be half a secret, which is held back. */
export function maskedWhole({ redact }: Kit, value: unknown, streaming = false): string {
  return streaming && typeof value === "string" && redact !== false
    ? createStreamRedactor(redact)(value, true)
    : maskedValue(value, WHOLE, redact).text;
}

export function dataWords(kit: Kit, value: unknown, streaming?: boolean): string {
  return value === ""
    ? kit.labels.tool.empty
    : withoutTerminalCodes(maskedWhole(kit, value, streaming));
}

function rawWords(kit: Kit, call: ToolCall): Words {
  const { tool } = kit.labels;
  const input = call.input === undefined ? call.inputText : call.input;
  const output = outputText(call.output) ?? call.output;
  const section = (title: string, value: unknown) =>
    value === undefined ? [] : [title, dataWords(kit, value, isOpenCall(call.status))];

  return [
    ...section(tool.arguments, input),
    ...section(tool.error, call.error || undefined),
    ...section(tool.output, output === call.error ? undefined : output),
  ];
}

export function diffWords(kit: Kit, files: readonly FileDiff[], target?: string): Words {
  const { redact } = kit;
  const labels = viewLabelsOf(kit);

  return files.flatMap(({ path, fate, movedTo, lines, isRough }) => {
    const hasHeading =
      files.length > 1 || (path && path !== target) || fate || movedTo || lines.length === 0;
    const remark = fate ? labels[fate] : !movedTo && lines.length === 0 && labels.noDiff;
    const move = movedTo === undefined ? "" : ` ${labels.movedTo} ${maskedLine(movedTo, redact)}`;
    const texts = maskDiffLines(lines, redact);

    return [
      !!hasHeading &&
        maskedLine(path, redact) + (remark ? kit.labels.separator + remark : "") + move,
      isRough && labels.notCompared,
      ...lines.map(({ type, count }, at) => {
        if (type === "gap") return count !== undefined && labels.unchanged(count);
        return type === "every-match"
          ? labels.everyMatch
          : withVisibleControls((texts[at] ?? "").replace(/\r$/, ""));
      }),
    ];
  });
}

const valueWords = ({ labels }: Kit, value: unknown) =>
  value !== undefined && (value === "" ? labels.tool.empty : textOf(value));

function labelledWords(kit: Kit, fields: Fields): Words {
  const names = fieldLabels(Object.keys(fields));

  return Object.values(fields).flatMap((value, at) => {
    const members: readonly unknown[] =
      Array.isArray(value) && value.some(isRecord) ? value : [value];
    return [
      textOf(names[at]),
      ...members.flatMap((member) =>
        isPlainRecord(member) && Object.keys(member).length > 0
          ? labelledWords(kit, member)
          : [valueWords(kit, member)],
      ),
    ];
  });
}

const fieldWords = (kit: Kit, fields: Fields) =>
  labelledWords(kit, asFields(maskedPart(fields, kit.redact)));

function pageWords({ redact }: Kit, pages: readonly Page[]): Words {
  return pages.flatMap(({ url, title, snippet }) => {
    const address = maskedLine(url, redact);
    const href = address === url ? safeUrl(url) : undefined;
    const host = href && new URL(href).hostname.replace(/^www\./, "");
    return [
      title ? `${maskedLine(title, redact)} ${host || address}` : address,
      snippet && maskedLine(snippet, redact),
    ];
  });
}

function listWords(kit: Kit, { name = "", records, areHits }: RecordList): Words {
  const pages = areHits ? pagesOf(records) : undefined;
  if (pages) return pageWords(kit, pages);

  const rows = maskedRows(name, records, kit.redact);
  const keys = [...new Set(rows.flatMap((row) => Object.keys(row)))];
  return [
    ...fieldLabels(keys).map((label) => textOf(label) || kit.labels.tool.empty),
    ...rows.flatMap((row) =>
      keys.map((key) => Object.hasOwn(row, key) && valueWords(kit, row[key])),
    ),
  ];
}

function matchWords({ redact }: Kit, matches: readonly Match[]): Words {
  const texts = maskPieces(
    matches.map(({ text }) => text.slice(0, MARGIN)),
    "\n",
    redact,
  );
  return matches.flatMap(({ path }, at) => [
    path !== matches[at - 1]?.path && maskedLine(path, redact),
    maskedLine(texts[at] ?? "", false),
  ]);
}

function is<Props>(
  node: ReactNode,
  type: (props: Props) => ReactNode,
): node is ReactElement<Props> {
  return isValidElement(node) && node.type === type;
}

const isList = (node: ReactNode): node is readonly ReactNode[] => Array.isArray(node);

/** Reads the elements that `chooseView` gives, without drawing them. */
function viewWords(kit: Kit, node: ReactNode): Words {
  const { redact, labels } = kit;

  if (isList(node)) return node.flatMap((child) => viewWords(kit, child));
  if (is(node, RawCall)) return rawWords(kit, node.props.call);
  if (is(node, DiffView)) return diffWords(kit, node.props.files, node.props.target);
  if (is(node, PagesView)) return pageWords(kit, node.props.pages);
  if (is(node, MatchesView)) return matchWords(kit, node.props.matches);
  if (is(node, FieldsView)) return fieldWords(kit, node.props.fields);
  if (is(node, Arguments)) return [labels.tool.arguments, ...fieldWords(kit, node.props.input)];
  if (is(node, PlanEntries)) return node.props.entries.map(({ text }) => masked(text, redact));

  if (is(node, ListView)) {
    const { list, isNamed } = node.props;
    return [
      isNamed && list.name && readableName(maskedLine(list.name, redact)),
      ...listWords(kit, list),
    ];
  }
  if (is(node, TerminalView)) {
    const { call, command, output } = node.props;
    const isLive = isOpenCall(call.status);
    const { runs } = screenOf(output, { limit: WHOLE, fromEnd: false, isLive }, redact);
    return [
      withVisibleControls(maskedWhole(kit, command)),
      call.output === "" && !output && !isLive && labels.tool.empty,
      runs.map(({ text }) => text).join(""),
    ];
  }
  if (is(node, FileView)) {
    const { text, firstLine } = fileText(node.props.output, node.props.path);
    return [firstLine > 1 && viewLabelsOf(kit).fromLine(firstLine), dataWords(kit, text)];
  }
  if (is(node, Prose)) {
    const { title, text, streaming } = node.props;
    return [
      viewLabelsOf(kit)[title],
      markdownText(maskedWhole(kit, text, streaming), title === "prompt"),
    ];
  }
  if (is(node, ImagesView)) {
    const { rest } = node.props;
    return [rest.length > 0 && dataWords(kit, outputText(rest) ?? rest)];
  }
  return isValidElement<{ children?: ReactNode }>(node) ? viewWords(kit, node.props.children) : [];
}

/** What an opened row says. A host's own view cannot be read unseen, so the call's data stands for it. */
export function detailWords(kit: Kit, call: ToolCall, isHosts: boolean): Words {
  const view = !isHosts && chooseView(call, kit.describe(call), kit.redact);
  return view ? viewWords(kit, view) : rawWords(kit, call);
}
