"use client";

import {
  maskedLine,
  withVisibleControls,
  type DiffLine,
  type FileDiff,
} from "@stepfold/core/internal";
import { useMemo, useState, type ReactNode } from "react";
import { useKit } from "../../../headless/provider/kit.ts";
import { Clamp } from "../../primitives/clamp.tsx";
import { maskDiffLines } from "../pieces/mask-pieces.ts";
import { More } from "../pieces/more.tsx";
import { useViewLabels } from "../pieces/use-view-labels.ts";
import { visiblePart } from "./visible-part.ts";

/** How much is drawn at first, and how much each "Show more" adds: about 150 lines. */
const STEP = 20_000;

const ELEMENTS = { added: "ins", removed: "del", same: "span" } as const;

type DiffViewProps = {
  files: readonly FileDiff[];
  /** The path that is already on show above, and so needs no heading. */
  target?: string;
  /** Draws text in place of the usual masking. */
  literal?: (text: string) => ReactNode;
};

/** A diff runs from left to right, but a label in it may not. */
function Remark({ text }: { text: string }) {
  return (
    <p>
      <bdi>{text}</bdi>
    </p>
  );
}

function Line({ line, children }: { line: DiffLine; children: ReactNode }) {
  const labels = useViewLabels();
  const { type, count, number } = line;

  if (type === "gap") return <Remark text={count === undefined ? "⋯" : labels.unchanged(count)} />;
  if (type === "every-match") return <Remark text={labels.everyMatch} />;
  if (type === "note") return <p>{children}</p>;

  // The number and the sign are generated, so that a selection copies only the code.
  const Element = ELEMENTS[type];
  return (
    <Element data-line={number ?? ""}>
      <span>{children}</span>
    </Element>
  );
}

function Heading({ file, draw }: { file: FileDiff; draw: (text: string) => ReactNode }) {
  const { separator } = useKit().labels;
  const labels = useViewLabels();
  const { path, fate, movedTo, lines } = file;
  const remark = fate ? labels[fate] : !movedTo && lines.length === 0 && labels.noDiff;

  return (
    <p data-path>
      <bdi>
        <b dir="ltr">{draw(path)}</b>
        {remark && separator + remark}
        {movedTo !== undefined && (
          <>
            {` ${labels.movedTo} `}
            <b dir="ltr">{draw(movedTo)}</b>
          </>
        )}
      </bdi>
    </p>
  );
}

/** Changes to files, line by line. Only its start is drawn until the reader asks for more. */
export function DiffView({ files, target, literal }: DiffViewProps) {
  const { labels: base, redact } = useKit();
  const labels = useViewLabels();
  const [room, setRoom] = useState(STEP);

  const masking = literal ? false : redact;
  const { shown, omitted, cut } = useMemo(() => {
    const part = visiblePart(files, room);
    const last = part.shown.at(-1)?.lines.at(-1);

    return {
      omitted: part.omitted,
      cut: last && last.type !== "gap" ? last.length - last.limit : 0,
      shown: part.shown.map(({ file, lines }) => {
        const texts = maskDiffLines(lines, masking);
        return {
          file,
          lines: lines.map((line, at) => {
            const text = texts[at] ?? "";
            // Masks change a line's length, so the margin is taken off its end.
            const margin = Math.max(0, line.text.length - line.limit);
            return { ...line, text: text.slice(0, Math.max(0, text.length - margin)) };
          }),
        };
      }),
    };
  }, [files, room, masking]);

  const drawPath = literal ?? ((path: string) => maskedLine(path, redact));
  const draw = literal ?? ((text: string) => withVisibleControls(text.replace(/\r$/, "")));
  const needsHeading = ({ path, fate, movedTo, lines }: FileDiff) =>
    files.length > 1 || (path && path !== target) || fate || movedTo || lines.length === 0;

  const left = [cut > 0 && base.details.omitted(cut), omitted > 0 && labels.moreLines(omitted)]
    .filter(Boolean)
    .join(base.separator);

  return (
    <>
      <Clamp>
        <div className="sf-code sf-lines" data-sf="diff" dir="ltr">
          {shown.map(({ file, lines }, index) => (
            <div key={index} style={gutterFor(lines)}>
              {!!needsHeading(file) && <Heading file={file} draw={drawPath} />}
              {file.isRough && <Remark text={labels.notCompared} />}
              {lines.map((line, at) => (
                <Line key={at} line={line}>
                  {line.type !== "gap" && draw(line.text)}
                </Line>
              ))}
            </div>
          ))}
        </div>
      </Clamp>
      {left && <More text={left} onClick={() => setRoom(room + STEP)} />}
    </>
  );
}

/** Makes the column of line numbers as wide as the longest. */
export function gutterFor(lines: readonly { number?: number }[]): Record<string, string> {
  const digits = lines.reduce((most, { number }) => Math.max(most, `${number ?? ""}`.length), 0);
  return { "--sf-_gutter": `${digits && digits + 1}ch` };
}
