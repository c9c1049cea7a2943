import type { InlineProps } from "../../../index.ts";

const STAGES = ["Packed", "Shipped", "On the van", "Delivered"];

/** The tool's output is the stage that the parcel has reached. It is missing while the call runs. */
export function Parcel({ call }: InlineProps) {
  const reached = typeof call.output === "number" ? call.output : -1;

  return (
    <ol className="fern-card fern-parcel" aria-label="Your parcel">
      {STAGES.map((stage, at) => (
        <li key={stage} data-reached={at <= reached} aria-current={at === reached && "step"}>
          {stage}
        </li>
      ))}
    </ol>
  );
}
