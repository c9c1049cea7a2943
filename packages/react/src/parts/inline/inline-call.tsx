"use client";

import type { ToolItem } from "@stepfold/core";
import { lookUp } from "@stepfold/core/internal";
import { memo, useMemo } from "react";
import { steady } from "../../headless/rendering/steady.tsx";
import { useToolResponse } from "../../headless/inline/use-tool-response.ts";
import { useKit } from "../../headless/provider/kit.ts";
import { useMasked } from "../../headless/provider/use-masked.ts";
import { Boundary } from "../../headless/rendering/boundary.tsx";
import { useRowViews } from "../tool-views/use-row-views.ts";
import { ConnectedTool } from "../tools/connected-tool.tsx";

/** One call as its tool's `Inline` draws it. It stands outside every fold. */
export const InlineCall = memo(function InlineCall({ item }: { item: ToolItem }) {
  const { tools, redact } = useKit();
  const Inline = lookUp(tools, item.name)?.Inline;
  const { refusal, ...response } = useToolResponse(item);

  const views = useRowViews(response.state === "arriving" || !!item.inputText);
  const read = useMemo(
    () => views?.withArrivingInput(item, redact, Infinity) ?? item,
    [views, item, redact],
  );
  const call = useMasked(read, true);

  return (
    <div className="sf-inline" data-sf="inline" data-status={item.status} data-tool={item.name}>
      <Boundary subject={read} fallback={() => <ConnectedTool item={item} />}>
        {Inline && steady(Inline, { ...response, call })}
      </Boundary>
      {refusal && (
        <p className="sf sf-fault" role="alert">
          {refusal}
        </p>
      )}
    </div>
  );
});
