import type { InlineProps } from "../../../index.ts";

/** The tool's output is degrees by name. It is missing while the call runs. */
export function Chart({ call }: InlineProps) {
  const bars = Object.entries(call.output ?? {}).map(([name, n]) => ({ name, n: Number(n) }));
  const most = Math.max(...bars.map(({ n }) => n));

  return (
    <figure className="almanac-chart">
      <figcaption>Afternoon cooling, by a street's tree cover</figcaption>
      {bars.map(({ name, n }) => (
        <p key={name}>
          {name}
          <span style={{ inlineSize: `${(n / most) * 60}%` }} />
          <b>{n.toFixed(1)} °C</b>
        </p>
      ))}
    </figure>
  );
}
