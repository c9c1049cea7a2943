import { useId } from "react";
import { z } from "zod";
import type { InlineProps } from "../../index.ts";

// Both are missing at first, while the call is on its way.
const input = z.object({ title: z.string() }).catch({ title: "" });
const output = z.record(z.string(), z.number()).catch({});

export function SalesChart({ call }: InlineProps) {
  const caption = useId();
  const months = Object.entries(output.parse(call.output));
  const most = Math.max(...months.map(([, sales]) => sales));

  return (
    <figure className="fern-card" aria-labelledby={caption}>
      <figcaption id={caption}>{input.parse(call.input).title}</figcaption>
      <ol className="fern-bars">
        {months.map(([month, sales]) => (
          <li key={month}>
            {month}
            <span style={{ blockSize: `${(sales / most) * 70}%` }} />
            <b>${sales}k</b>
          </li>
        ))}
      </ol>
    </figure>
  );
}
