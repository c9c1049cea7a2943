"use client";

import { Fragment, memo, useContext, useMemo, useRef, type ComponentProps } from "react";
import type { ExtraProps } from "react-markdown";
import { Boundary } from "../headless/rendering/boundary.tsx";
import { CopyButton } from "./copy-button.tsx";
import type { ColouredLine } from "./highlight.tsx";
import { MarkdownContext } from "../headless/props/markdown-context.ts";
import { useHighlight } from "./use-highlight.ts";

export type CodeBlockProps = {
  /** The code, shown and copied exactly. */
  code: string;
  /** Shown as a label, and used for highlighting where it is known. */
  language?: string | undefined;
  /** Wraps long lines, where they would otherwise scroll. @default false */
  wrap?: boolean | undefined;
};

/** The browser lays out a block's text as a whole, so long code is cut into blocks. */
const LINES_PER_GROUP = 24;

const splitLines = (code: string) => code.match(/[^\n]*\n|[^\n]+/g) ?? [];

type LinesProps = { text: string; first: number; coloured: readonly ColouredLine[] };

const Lines = memo(function Lines({ text, first, coloured }: LinesProps) {
  return (
    <span className="sf-code-lines">
      {splitLines(text).map((line, index) => {
        const known = coloured[first + index];
        if (!known || !line.startsWith(known.text)) return line;

        return (
          <Fragment key={index}>
            {known.nodes}
            {line.slice(known.text.length)}
          </Fragment>
        );
      })}
    </span>
  );
});

export const CodeBlock = memo(function CodeBlock({ code, language, wrap }: CodeBlockProps) {
  const { labels, options } = useContext(MarkdownContext);
  const scroller = useRef<HTMLPreElement>(null);
  const lines = useMemo(() => splitLines(code), [code]);
  const coloured = useHighlight(lines, options.highlight === false ? "" : language, scroller);

  const groups = [];
  for (let first = 0; first < lines.length; first += LINES_PER_GROUP) {
    const text = lines.slice(first, first + LINES_PER_GROUP).join("");
    groups.push(<Lines key={first} text={text} first={first} coloured={coloured} />);
  }

  return (
    <div
      className="sf-code"
      dir="ltr"
      data-language={language || undefined}
      data-wrap={wrap ? "" : undefined}
    >
      <CopyButton text={code} label={labels.copyCode} />
      <pre
        ref={scroller}
        // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- a `pre` may only have a name with a role
        role="group"
        aria-label={language ? `${labels.code} (${language})` : labels.code}
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must be able to scroll it
        tabIndex={0}
      >
        <code>{groups}</code>
      </pre>
    </div>
  );
});

/** Draws Markdown's `pre`. What a plugin or a host's `code` component has made is left alone. */
export function Fence({ node, ...props }: ComponentProps<"pre"> & ExtraProps) {
  const { options } = useContext(MarkdownContext);
  const [code] = node?.children ?? [];
  const [text, ...more] = code?.type === "element" ? code.children : [];

  if (code?.type !== "element" || text?.type !== "text" || more.length > 0)
    return <pre {...props} />;

  const language = /language-([^,]+)/.exec(String(code.properties["className"]))?.[1] ?? "";
  const block = { code: text.value.replace(/\n$/, ""), language };
  const usual = () => (options.components?.code ? <pre {...props} /> : <CodeBlock {...block} />);

  const name = language.toLowerCase();
  const { fences = {} } = options;
  const Own = fences[name];
  if (!Own || !Object.hasOwn(fences, name)) return usual();

  return (
    <Boundary subject={node} fallback={usual}>
      <div className="sf-fence">
        <Own {...block} streaming={"dataStreaming" in code.properties} Default={CodeBlock} />
      </div>
    </Boundary>
  );
}
