import type { RecordedSum, RunComparison, RunTotals } from "stepfold/core";
import { useLanguage } from "../languages/language.ts";
import { RunName, SIDES, type Names, type Side } from "./run-name.tsx";

const whole = (value: number): RecordedSum => ({ value, isPartial: false });

/** The two runs' totals, and by how much B differs from A. */
export function Figures({ comparison, names }: { comparison: RunComparison; names: Names }) {
  const { words, labels, number } = useLanguage();
  const { rows, totals, notRecorded, atLeast, difference } = words.comparison;
  const unknown = <span className="unknown">{notRecorded}</span>;

  function stated(name: string, textOf: (totals: RunTotals) => string | undefined) {
    return (
      <tr>
        <th scope="row">{name}</th>
        {SIDES.map((side) => (
          <td key={side} colSpan={side === "b" ? 2 : 1}>
            <bdi>{textOf(comparison[side]) || unknown}</bdi>
          </td>
        ))}
      </tr>
    );
  }

  function counted(name: string, sumOf: (side: Side) => RecordedSum | undefined, format = number) {
    const [a, b] = SIDES.map(sumOf);
    const change = a && b && !a.isPartial && !b.isPartial ? b.value - a.value : undefined;
    const text = ({ value, isPartial }: RecordedSum) =>
      isPartial ? atLeast(format(value)) : format(value);

    return (
      <tr>
        <th scope="row">{name}</th>
        <td>{a ? text(a) : unknown}</td>
        <td>{b ? text(b) : unknown}</td>
        <td>
          {change === 0 && <span className="unknown">{words.comparison.same}</span>}
          {!!change && <bdi dir="ltr">{(change > 0 ? "+" : "−") + format(Math.abs(change))}</bdi>}
        </td>
      </tr>
    );
  }

  function endingOf({ ending }: RunTotals): string | undefined {
    if (!ending || ending === "unknown") return undefined;
    return labels.endReason[ending === "running" || ending === "waiting" ? "in-progress" : ending];
  }

  return (
    <table>
      <thead>
        <tr>
          <th scope="col">
            <h2>{totals}</h2>
          </th>
          {SIDES.map((side) => (
            <th key={side} scope="col">
              <RunName side={side} name={names[side]} />
            </th>
          ))}
          <th scope="col">{difference}</th>
        </tr>
      </thead>
      <tbody>
        {stated(rows.ending, endingOf)}
        {stated(rows.model, ({ models }) => models.join(", "))}
        {counted(rows.calls, (side) => whole(comparison[side].calls))}
        {counted(rows.failures, (side) => whole(comparison[side].failures))}
        {counted(rows.files, (side) => whole(comparison.files.filter((file) => file[side]).length))}
        {counted(rows.time, (side) => comparison[side].time, labels.duration)}
        {counted(rows.tokens, (side) => comparison[side].tokens)}
      </tbody>
    </table>
  );
}
