"use client";

import type { ToolCall } from "@stepfold/core";
import { isOpenCall, outputText } from "@stepfold/core/internal";
import { useMemo, type ReactNode } from "react";
import { useKit } from "../provider/kit.ts";
import { DataBlock } from "../rows/data-block.tsx";

export function Section({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div className="sf-section">
      <p className="sf-note">{title}</p>
      {children}
    </div>
  );
}

/** Above this size the walk that makes any value readable is too slow, and JSON will do. */
const LARGE = 200_000;

function largeJson(value: unknown): string | undefined {
  try {
    const json = typeof value === "object" ? JSON.stringify(value, undefined, 2) : "";
    return json.length > LARGE ? json : undefined;
  } catch {
    return undefined;
  }
}

type DataProps = { title: string; value: unknown; language?: string; streaming?: boolean };

export function DataSection({ title, value, language, streaming }: DataProps) {
  const json = useMemo(() => largeJson(value), [value]);

  return (
    <Section title={title}>
      <DataBlock value={json ?? value} language={json ? "json" : language} streaming={streaming} />
    </Section>
  );
}

type RawCallProps = {
  call: ToolCall;
  /** Of an output that is text. */
  language?: string;
};

/** A call's arguments, error and output, whatever they are. */
export function RawCall({ call, language }: RawCallProps) {
  const { labels } = useKit();
  const input = call.input === undefined ? call.inputText : call.input;
  const output = outputText(call.output) ?? call.output;
  const isOpen = isOpenCall(call.status);

  return (
    <>
      {input !== undefined && (
        <DataSection
          title={labels.tool.arguments}
          value={input}
          streaming={isOpen && call.input === undefined}
        />
      )}
      {!!call.error && <DataSection title={labels.tool.error} value={call.error} />}
      {output !== undefined && output !== call.error && (
        <DataSection
          title={labels.tool.output}
          value={output}
          language={language}
          streaming={isOpen}
        />
      )}
    </>
  );
}
