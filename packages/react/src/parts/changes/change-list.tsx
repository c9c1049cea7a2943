"use client";

/* Loaded on demand: nothing in the first load may import this file's values. */
import type { Item } from "@stepfold/core";
import {
  changedFiles,
  changeWords,
  GAP,
  remarksOn,
  totalLines,
  type ChangedFile,
  type DiffLine,
} from "@stepfold/core/internal";
import { choiceKey } from "@stepfold/store/internal";
import { forwardRef, memo, useMemo } from "react";
import { usePartLabels } from "../../headless/provider/use-part-labels.ts";
import { useKit } from "../../headless/provider/kit.ts";
import type { DivProps, OpenProps } from "../../headless/props/part-props.ts";
import { Chevron, classes, Fold } from "../primitives/fold.tsx";
import { useChoice } from "../../headless/open-state/use-choice.tsx";
import { DiffView } from "../tool-views/diff/diff-view.tsx";
import { Counts } from "../tool-views/diff/line-counts.tsx";
import { useViewLabels } from "../tool-views/pieces/use-view-labels.ts";
import { ROWS, Windowed } from "../../windowing/windowed.tsx";

/** A turn's list shows this many files at first, unless that would leave out only one or two. */
export const FIRST_FILES = 3;

/** All of a file's edits as one diff, with a gap between each and the next. */
export function diffOf(file: ChangedFile, noDiff: string) {
  const note: DiffLine = { type: "note", text: noDiff };
  const edits = file.edits.filter(({ lines, movedTo }) => lines.length > 0 || !movedTo);
  const lines = edits.flatMap((edit) => [GAP, ...(edit.lines.length > 0 ? edit.lines : [note])]);
  const isRough = edits.some((edit) => edit.isRough && edit.lines.length > 0);
  return [{ path: "", lines: lines.length > 0 ? lines.slice(1) : [note], isRough }];
}

function Diffs({ file }: { file: ChangedFile }) {
  const { noDiff } = useViewLabels();
  return <DiffView files={useMemo(() => diffOf(file, noDiff), [file, noDiff])} />;
}

const FileRow = memo(function FileRow({ file }: { file: ChangedFile }) {
  const { separator } = useKit().labels;
  const remarks = remarksOn(file, usePartLabels("changes", changeWords));
  const choice = useChoice(choiceKey("change", file.id), false);
  const nameAt = file.path.lastIndexOf("/") + 1;

  const header = (
    <>
      <Chevron />
      <span className="sf-sentence">
        <span className="sf-target" data-style="path" title={file.fullPath}>
          <bdi dir="ltr">
            <span className="sf-folder">{file.path.slice(0, nameAt)}</span>
            {file.path.slice(nameAt)}
          </bdi>
        </span>{" "}
        {remarks.length > 0 && (
          <span className="sf-result" data-count={file.movedFrom ? undefined : ""}>
            {remarks.join(separator)}
          </span>
        )}
      </span>{" "}
      <Counts added={file.added} removed={file.removed} />
    </>
  );

  return (
    <Fold
      {...choice}
      className="sf-change"
      data-sf="change"
      data-status={file.fate}
      header={header}
    >
      <div className="sf-indent">
        <Diffs file={file} />
      </div>
    </Fold>
  );
});

const drawFile = (file: ChangedFile) => <FileRow file={file} />;

type ChangeListProps = DivProps &
  OpenProps & {
    items: readonly Item[];
    /** Its title opens the whole list. Otherwise the first files always show. */
    isFold?: boolean;
  };

/** The files that some items changed. Each opens on its diffs. */
export const ChangeList = forwardRef<HTMLDivElement, ChangeListProps>(function ChangeList(
  { items, isFold, className, ...props },
  ref,
) {
  const kit = useKit();
  const words = usePartLabels("changes", changeWords);
  const all = useChoice(choiceKey("change"), false);
  const files = useMemo(() => changedFiles(items, kit), [items, kit]);
  if (files.length === 0) return null;

  const frame = {
    ...props,
    ref,
    className: classes("sf-changes", className),
    "data-sf": "changes",
  };
  const isCut = !isFold && files.length > FIRST_FILES + 2;
  const shown = isCut && !all.open ? files.slice(0, FIRST_FILES) : files;
  const rows = <Windowed items={shown} draw={drawFile} sizes={ROWS} />;
  const title = (
    <>
      {isFold && <Chevron />}
      <span className="sf-name">{words.title(files.length)}</span> <Counts {...totalLines(files)} />
    </>
  );

  if (isFold) {
    return (
      <Fold {...frame} header={title}>
        {rows}
      </Fold>
    );
  }

  return (
    <div {...frame}>
      <div className="sf-row">{title}</div>
      {rows}
      {isCut && (
        <div className="sf-change">
          <button
            type="button"
            className="sf-row sf-rest"
            aria-expanded={all.open}
            onClick={() => all.onOpenChange(!all.open)}
          >
            {all.open ? kit.labels.details.showLess : words.showMore(files.length - FIRST_FILES)}
          </button>
        </div>
      )}
    </div>
  );
});

/** The lines that a topic's calls added and removed. */
export function TopicCounts({ items }: { items: readonly Item[] }) {
  return <Counts {...totalLines(changedFiles(items, useKit()))} />;
}
