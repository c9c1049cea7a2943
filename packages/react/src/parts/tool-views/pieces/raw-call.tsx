"use client";

import type { ToolCall } from "@stepfold/core";
import { isOpenCall, outputText } from "@stepfold/core/internal";
import type { ReactNode } from "react";
import { useKit } from "../../../headless/provider/kit.ts";
import { DataBlock } from "../../primitives/data-block.tsx";

export function Section({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div className="sf-section">
      <p className="sf-note">{title}</p>
      {children}
    </div>
  );
}

type DataProps = { title: string; value: unknown; language?: string; streaming?: boolean };

export function DataSection({ title, value, language, streaming }: DataProps) {
  return (
    <Section title={title}>
      <DataBlock value={value} language={language} streaming={streaming} />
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
