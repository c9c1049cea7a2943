"use client";

import type { ToolCall } from "@stepfold/core";
import { isOpenCall, lookUp, maskedLine, maskedValue, outputText } from "@stepfold/core/internal";
import type { ReactNode } from "react";
import { useKit } from "../provider/kit.ts";
import { Boundary } from "../rows/boundary.tsx";
import { DataBlock } from "../rows/data-block.tsx";

const PLAIN_LIMIT = 2000;

/** All that is known of a call as plain text, for when its renderer has thrown. */
export function PlainCall({ call }: { call: ToolCall }) {
  const { labels, redact } = useKit();
  const parts = [call.input, call.error, call.output].flatMap((part) =>
    part === undefined ? [] : maskedValue(part, PLAIN_LIMIT, redact).text,
  );
  return (
    <p className="sf-plain">
      {[`${call.name}: ${labels.toolStatus[call.status]}`, ...parts].join("\n")}
    </p>
  );
}

function Section({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div className="sf-section">
      <p className="sf-note">{title}</p>
      {children}
    </div>
  );
}

function Facts({ call }: { call: ToolCall }) {
  const { labels, redact } = useKit();
  const facts = [
    labels.toolStatus[call.status],
    call.deniedBy === "policy" && labels.tool.blockedByPolicy,
    call.exitCode !== undefined && labels.tool.exitCode(call.exitCode),
    call.approvalMethod && labels.approvalMethod[call.approvalMethod],
    call.risk && labels.risk[call.risk],
  ];

  return (
    <p className="sf-note">
      <code>{maskedLine(call.name, redact) || labels.tool.unnamed}</code>
      {["", ...facts.filter(Boolean)].join(labels.separator)}
    </p>
  );
}

function RawCall({ call }: { call: ToolCall }) {
  const { labels } = useKit();
  const input = call.input === undefined ? call.inputText : call.input;
  const output = outputText(call.output) ?? call.output;
  const isOpen = isOpenCall(call.status);

  return (
    <>
      {input !== undefined && (
        <Section title={labels.tool.arguments}>
          <DataBlock value={input} streaming={isOpen && call.input === undefined} />
        </Section>
      )}
      {!!call.error && (
        <Section title={labels.tool.error}>
          <DataBlock value={call.error} />
        </Section>
      )}
      {output !== undefined && output !== call.error && (
        <Section title={labels.tool.output}>
          <DataBlock value={output} streaming={isOpen} />
        </Section>
      )}
    </>
  );
}

/** What an opened row shows. */
export function ToolDetails({ call }: { call: ToolCall }) {
  const Details = lookUp(useKit().tools, call.name)?.Details ?? RawCall;

  return (
    <div className="sf-indent sf-details">
      <Boundary subject={call} fallback={() => <PlainCall call={call} />}>
        <Details call={call} />
      </Boundary>
      <Facts call={call} />
    </div>
  );
}
