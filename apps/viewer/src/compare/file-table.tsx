import { useState } from "react";
import type { ComparedFile, FileOutcome } from "stepfold/core";
import { useLanguage } from "../languages/language.ts";
import { RunName, SIDES } from "./run-name.tsx";

const FIRST_FILES = 6;

function Outcome({ outcome }: { outcome?: FileOutcome }) {
  const { words, labels, number } = useLanguage();
  if (!outcome) return <span className="unknown">{words.comparison.untouched}</span>;

  const { fate, added, removed } = outcome;
  return (
    <>
      {fate === "edited" ? words.comparison.edited : labels.changes[fate]}{" "}
      <bdi dir="ltr">
        {!!added && <ins>+{number(added)}</ins>} {!!removed && <del>−{number(removed)}</del>}
      </bdi>
    </>
  );
}

/** What became of each file that either run changed. Those that differ come first. */
export function FileTable({ files }: { files: readonly ComparedFile[] }) {
  const { words, labels } = useLanguage();
  const { rows, difference, verdicts, onlyIn } = words.comparison;
  const [showsAll, setShowsAll] = useState(files.length <= FIRST_FILES + 1);
  const sorted = files.toSorted((a, b) => +(a.verdict === "same") - +(b.verdict === "same"));
  const verdictOf = ({ a, b, verdict }: ComparedFile) =>
    a && b ? verdicts[verdict] : onlyIn(a ? "A" : "B");

  return (
    <section>
      <table className="files">
        <thead>
          <tr>
            <th scope="col">
              <h2>{rows.files}</h2>
            </th>
            {SIDES.map((side) => (
              <th key={side} scope="col">
                <RunName side={side} />
              </th>
            ))}
            <th scope="col">{difference}</th>
          </tr>
        </thead>
        <tbody>
          {sorted.slice(0, showsAll ? undefined : FIRST_FILES).map((file, at) => (
            <tr key={at}>
              <th scope="row">
                <code dir="ltr">{file.path}</code>
              </th>
              {SIDES.map((side) => (
                <td key={side}>
                  <Outcome outcome={file[side]} />
                </td>
              ))}
              <td className={file.verdict === "different" ? undefined : "unknown"}>
                {verdictOf(file)}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {!showsAll && (
        <button type="button" className="more" onClick={() => setShowsAll(true)}>
          {labels.changes.showMore(files.length - FIRST_FILES)}
        </button>
      )}
    </section>
  );
}
