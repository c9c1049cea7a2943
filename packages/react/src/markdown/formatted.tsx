"use client";

import { useContext, useId, useMemo, type MouseEvent } from "react";
import { MarkdownContext, type MarkdownProps } from "../headless/props/markdown-context.ts";
import { Citations } from "./citations.tsx";
import { createIncremental } from "./incremental.ts";
import { createParser } from "./parse.ts";
import { PlainText } from "./plain-text.tsx";
import { createRender } from "./render.ts";
import { lineStart } from "./syntax-tree.ts";
import { useSlices } from "./use-slices.ts";

/** Even ordinary Markdown takes about a second to parse at this length. What follows stays text. */
const MAX_LENGTH = 500_000;

/** The scripts and the control characters. Those beyond the first plane are known by their first half. */
const RIGHT_TO_LEFT =
  /[\u0590-\u08FF\u200F\u202B\u202E\u2067\uD802\uD803\uD83A\uD83B\uFB1D-\uFDFF\uFE70-\uFEFC]/;

function useIncremental(plain: boolean, idPrefix: string) {
  const { options, labels } = useContext(MarkdownContext);
  const { remarkPlugins, rehypePlugins, components } = options;
  const { image, task, footnotes, footnoteBack } = labels;
  const cites = useContext(Citations).length > 0;
  const origins = options.imageOrigins?.join(" ") ?? "";

  return useMemo(() => {
    const policy = {
      idPrefix,
      imageOrigins: origins.split(" "),
      labels: { image, task, footnotes, footnoteBack },
    };

    return createIncremental({
      parse: createParser(remarkPlugins, plain),
      render: createRender({ remarkPlugins, rehypePlugins, components }, policy, cites),
      hasPlugins: Boolean(remarkPlugins?.length || rehypePlugins?.length),
    });
  }, [
    remarkPlugins,
    rehypePlugins,
    components,
    origins,
    cites,
    image,
    task,
    footnotes,
    footnoteBack,
    idPrefix,
    plain,
  ]);
}

/** Goes to a footnote, or back from it, and leaves the page's address to the host's router. */
function followFootnote(event: MouseEvent<Element>, idPrefix: string) {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const id = link?.getAttribute("href")?.split("#").at(-1);
  if (!id?.startsWith(idPrefix)) return;

  event.preventDefault();
  const target = event.currentTarget.querySelector<HTMLElement>(`#${CSS.escape(id)}`);
  if (target && !target.matches("a")) target.tabIndex = -1;
  target?.focus();
}

export function Formatted({
  text: whole,
  streaming: isLive = false,
  plain = false,
}: MarkdownProps) {
  const idPrefix = `sf${useId()}`;
  const render = useIncremental(plain, idPrefix);
  const text = useSlices(whole, isLive);
  const streaming = isLive || text.length < whole.length;

  const { blocks, excess } = useMemo(() => {
    // With one kind of line ending and no byte order mark, the parser's offsets are the string's.
    const source = text.replace(/\r\n?/g, "\n").replaceAll("\uFEFF", "");
    const end = source.length > MAX_LENGTH ? lineStart(source, MAX_LENGTH) : source.length;
    return { blocks: render(source.slice(0, end), streaming), excess: source.slice(end) };
  }, [render, text, streaming]);

  return (
    <div
      className="sf-markdown"
      data-plain={plain ? "" : undefined}
      data-bidi={RIGHT_TO_LEFT.test(text) ? "" : undefined}
      onClickCapture={(event) => followFootnote(event, idPrefix)}
    >
      {blocks}
      {excess && <PlainText text={excess} />}
    </div>
  );
}
