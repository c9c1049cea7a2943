"use client";

import type { Attachment } from "@stepfold/core";
import { outputText } from "@stepfold/core/internal";
import { useMemo } from "react";
import { Markdown } from "../../markdown/markdown.tsx";
import { FileChip } from "../messages/file-chip.tsx";
import { Clamp } from "../primitives/clamp.tsx";
import { DataBlock, usePreview } from "../primitives/data-block.tsx";
import { fileText, languageOfPath } from "./file-text.ts";
import { Section } from "./pieces/raw-call.tsx";
import { useViewLabels } from "./pieces/use-view-labels.ts";

type ProseProps = { title: "prompt" | "result"; text: string; streaming?: boolean };

/** A prompt or a result that was written to be read. */
export function Prose({ title, text: whole, streaming = false }: ProseProps) {
  const labels = useViewLabels();
  const { text, rest } = usePreview(whole, streaming);

  return (
    <Section title={labels[title]}>
      <Clamp>
        <div className="sf-prose" data-sf={title === "prompt" ? "tool-prompt" : "tool-result"}>
          <Markdown text={text} streaming={streaming} plain={title === "prompt"} />
        </div>
      </Clamp>
      {rest}
    </Section>
  );
}

/** A file that was read, highlighted by its extension. */
export function FileView({ path, output }: { path: string; output: string }) {
  const labels = useViewLabels();
  const { text, firstLine } = useMemo(() => fileText(output, path), [output, path]);

  return (
    <>
      {firstLine > 1 && <p className="sf-note">{labels.fromLine(firstLine)}</p>}
      <DataBlock value={text} language={languageOfPath(path)} />
    </>
  );
}

export function ImagesView({ images, rest }: { images: readonly Attachment[]; rest: unknown[] }) {
  const labels = useViewLabels();

  return (
    <>
      {images.map((image, at) => (
        <div key={at} data-sf="tool-image">
          <FileChip file={{ ...image, name: labels.image }} />
        </div>
      ))}
      {rest.length > 0 && <DataBlock value={outputText(rest) ?? rest} />}
    </>
  );
}
