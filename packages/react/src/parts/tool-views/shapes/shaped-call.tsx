"use client";

import type { ToolCall, ToolDescription } from "@stepfold/core";
import {
  asFields,
  contentTypeOf,
  isOpenCall,
  isPlainRecord,
  masked,
  maskedLine,
  outputText,
  readableName,
  resultData,
  shapeOf,
  type Fields,
  type Masking,
  type RecordList,
} from "@stepfold/core/internal";
import { useMemo, type ReactElement } from "react";
import { useKit } from "../../../headless/provider/kit.ts";
import { Clamp } from "../../primitives/clamp.tsx";
import { RawCall, Section } from "../pieces/raw-call.tsx";
import { pagesOf } from "../search/search-results.ts";
import { PagesView } from "../search/search-view.tsx";
import { maskedPart } from "./masked-part.ts";
import { TableView } from "./table-view.tsx";
import { Values } from "./value.tsx";

/** A target up to this long fits on its row at any width, and need not be said again. */
const SHORT_TARGET = 24;

export function FieldsView({
  fields,
  part,
}: {
  fields: Fields;
  part: "tool-arguments" | "tool-values";
}) {
  const { redact } = useKit();
  const shown = useMemo(() => asFields(maskedPart(fields, redact)), [fields, redact]);

  return (
    <Clamp>
      <div data-sf={part === "tool-values" ? "tool-values" : "tool-arguments"}>
        <Values fields={shown} />
      </div>
    </Clamp>
  );
}

export function ListView({ list, isNamed }: { list: RecordList; isNamed: boolean }) {
  const { redact } = useKit();
  const pages = useMemo(() => (list.areHits ? pagesOf(list.records) : undefined), [list]);
  const view = pages ? <PagesView pages={pages} /> : <TableView list={list} />;

  return isNamed && list.name ? (
    <Section title={readableName(maskedLine(list.name, redact))}>{view}</Section>
  ) : (
    view
  );
}

function resultView({ output, status }: ToolCall, masking: Masking): ReactElement | undefined {
  if (isOpenCall(status)) return undefined;

  // A text is masked as the text that it is, since a host's pattern may need its quotes and names.
  const { lists, fields } = shapeOf(resultData(output, (text) => masked(text, masking)));
  if (lists.length + fields.length === 0) return undefined;

  return (
    <>
      {fields.length > 0 && <FieldsView fields={Object.fromEntries(fields)} part="tool-values" />}
      {lists.map((list, at) => (
        <ListView key={at} list={list} isNamed={lists.length + fields.length > 1} />
      ))}
    </>
  );
}

export function Arguments({ input }: { input: Fields }) {
  return (
    <Section title={useKit().labels.tool.arguments}>
      <FieldsView fields={input} part="tool-arguments" />
    </Section>
  );
}

/** A call drawn by the shape of its data: labelled values, tables and links. */
export function shapedCall(call: ToolCall, tool: ToolDescription, masking: Masking) {
  const { name, status, error, input, output } = call;
  const result = resultView(call, masking);
  const args = isPlainRecord(input) ? input : undefined;
  if (!result && (!args || tool.action !== "other")) return undefined;

  const values = Object.values(args ?? {});
  const isOnRow =
    values.length === 1 && values[0] === tool.target && tool.target.length <= SHORT_TARGET;
  const type = contentTypeOf(output, tool.action);
  const isText = outputText(output) !== undefined;

  return (
    <>
      {args && values.length > 0 && !(isOnRow && (result || isText)) && <Arguments input={args} />}
      <RawCall
        language={["json", "xml"].includes(type) ? type : undefined}
        call={{
          name,
          status,
          error,
          input: args ? undefined : input,
          output: result ? undefined : output,
        }}
      />
      {result}
    </>
  );
}
