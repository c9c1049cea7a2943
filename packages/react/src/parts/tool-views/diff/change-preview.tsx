"use client";

import type { ToolCall, ToolDescription } from "@stepfold/core";
import { askedChanges, reportedChanges } from "@stepfold/core/internal";
import { Literal } from "../../primitives/literal.tsx";
import { useViewLabels } from "../pieces/use-view-labels.ts";
import { DiffView } from "./diff-view.tsx";

function RawSwitch({ isRaw, onClick }: { isRaw: boolean; onClick: () => void }) {
  return (
    <button type="button" className="sf-link" aria-expanded={isRaw} onClick={onClick}>
      {useViewLabels().rawArguments}
    </button>
  );
}

/**
 * The diff on an approval card. It is drawn from the arguments where it can be, since they are what
 * will run. A diff that the source only reported stands in for none of them.
 */
export function changePreview(call: ToolCall, tool: ToolDescription) {
  const asked = askedChanges(call, tool);
  const files = asked?.files ?? reportedChanges(call);
  if (!files) return undefined;
  const numbers = new Map<string, number>();

  return {
    /** The arguments that the diff shows in full. */
    keys: asked?.keys ?? [],
    /** The arguments are one text, and the diff shows it. */
    isWhole: !!asked && typeof call.input === "string",
    /** All that it may draw, for finding out whether anything is masked. */
    text: files
      .flatMap(({ path, movedTo, lines }) => [path, movedTo, ...lines.map(({ text }) => text)])
      .join("\n"),
    RawSwitch,
    draw: (target: string, revealed: boolean) => (
      <DiffView
        files={files}
        target={target}
        literal={(text) => <Literal text={text} revealed={revealed} numbers={numbers} />}
      />
    ),
  };
}
