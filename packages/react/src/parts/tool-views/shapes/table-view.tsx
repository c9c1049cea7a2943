"use client";

import {
  asFields,
  fieldLabels,
  type Fields,
  type Masking,
  type RecordList,
} from "@stepfold/core/internal";
import { useMemo, useState } from "react";
import { useKit } from "../../../headless/provider/kit.ts";
import { Clamp } from "../../primitives/clamp.tsx";
import { More } from "../pieces/more.tsx";
import { useViewLabels } from "../pieces/use-view-labels.ts";
import { maskedPart } from "./masked-part.ts";
import { textOf, Value } from "./value.tsx";

const ROW_STEP = 20;
const COLUMN_STEP = 12;

const isFigure = (value: unknown) =>
  value === undefined ||
  value === null ||
  (typeof value !== "object" && /^-?[\d.]+$/.test(textOf(value)));

/** Each is masked under the list's name, which may be a secret's. */
export function maskedRows(name: string, records: RecordList["records"], masking: Masking) {
  return records.map((record): Fields => {
    const [row] = Object.values(asFields(maskedPart({ [name]: record }, masking)));
    return typeof row === "string" ? { [name]: row } : asFields(row);
  });
}

/** Like records as a table, a part at a time. A wide one scrolls sideways. */
export function TableView({ list: { name = "", records } }: { list: RecordList }) {
  const { labels: base, redact } = useKit();
  const labels = useViewLabels();
  const [rowLimit, setRowLimit] = useState(ROW_STEP);
  const [columnLimit, setColumnLimit] = useState(COLUMN_STEP);

  const rows = useMemo(
    () => maskedRows(name, records.slice(0, rowLimit), redact),
    [name, records, rowLimit, redact],
  );

  const keys = [...new Set(rows.flatMap((row) => Object.keys(row)))];
  const names = fieldLabels(keys);
  const cellOf = (row: Fields, key: string) => (Object.hasOwn(row, key) ? row[key] : undefined);
  const columns = keys.slice(0, columnLimit).map((key, at) => ({
    key,
    label: textOf(names[at]),
    // A first column names its row, so it keeps to the start even where it is a number.
    isFigures: (at > 0 && rows.every((row) => isFigure(cellOf(row, key)))) || undefined,
  }));

  return (
    <>
      <Clamp>
        <div
          className="sf-records"
          data-sf="tool-table"
          role="group"
          aria-label={base.markdown.table}
          // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must be able to scroll it
          tabIndex={0}
        >
          <table>
            <thead>
              <tr>
                {columns.map(({ key, label, isFigures }) => (
                  <th key={key} scope="col" data-figures={isFigures}>
                    <bdi>{label || base.tool.empty}</bdi>
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map((row, at) => (
                <tr key={at}>
                  {columns.map(({ key, isFigures }) => (
                    <td key={key} data-figures={isFigures}>
                      <div>
                        <Value value={cellOf(row, key)} />
                      </div>
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      </Clamp>
      {records.length > rowLimit && (
        <More
          text={labels.moreRows(records.length - rowLimit)}
          onClick={() => setRowLimit(rowLimit * 2)}
        />
      )}
      {keys.length > columnLimit && (
        <More
          text={labels.moreColumns(keys.length - columnLimit)}
          onClick={() => setColumnLimit(columnLimit * 2)}
        />
      )}
    </>
  );
}
