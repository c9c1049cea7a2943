"use client";

import { useFormatter } from "#formatter";
import { memo, useContext, useMemo } from "react";
import { MarkdownContext, type MarkdownProps } from "../headless/props/markdown-context.ts";
import { Boundary } from "../headless/rendering/boundary.tsx";
import { PlainText } from "./plain-text.tsx";
import { Unformatted } from "./unformatted.tsx";

function BuiltIn(props: MarkdownProps) {
  const formatter = useFormatter();
  if (formatter) return <formatter.Formatted {...props} />;
  return <Unformatted text={props.text} isWaiting={formatter === undefined} />;
}

/** Renders untrusted CommonMark and GFM. As the text grows, only its end is parsed again. */
export const Markdown = memo(function Markdown(props: MarkdownProps) {
  const { renderer: Renderer, options, labels } = useContext(MarkdownContext);
  // A host's renderer may itself use this component, and then means the built-in one.
  const inner = useMemo(() => ({ options, labels }), [options, labels]);

  // If a plugin or a component throws, the source is shown.
  const fallback = () => (
    <div className="sf-markdown">
      <PlainText text={props.text} />
    </div>
  );

  return (
    <Boundary subject={props} fallback={fallback}>
      {Renderer ? (
        <MarkdownContext.Provider value={inner}>
          <Renderer {...props} Default={BuiltIn} />
        </MarkdownContext.Provider>
      ) : (
        <BuiltIn {...props} />
      )}
    </Boundary>
  );
});
