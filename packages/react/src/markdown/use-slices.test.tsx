import { render } from "@testing-library/react";
import { renderToString } from "react-dom/server";
import { expect, test } from "vitest";
import { Markdown } from "./markdown.tsx";
import { useSlices } from "./use-slices.ts";

const long = "A line of text.\n\n".repeat(1000);

function Probe({ text, streaming, lengths }) {
  lengths.push(useSlices(text, streaming).length);
  return null;
}

test.each([true, false])("a burst comes in slices until it is whole (streaming: %s)", (goesOn) => {
  const lengths = [];
  const { rerender } = render(<Probe text="A" streaming lengths={lengths} />);
  rerender(<Probe text={long} streaming={goesOn} lengths={lengths} />);

  const steps = lengths.map((length, at) => length - (lengths[at - 1] ?? 0));
  expect(Math.max(...steps)).toBeLessThan(4100);
  expect(lengths.at(-1)).toBe(long.length);
});

test("finished text is whole in its first render", () => {
  const lengths = [];
  render(<Probe text={long} streaming={false} lengths={lengths} />);
  expect(lengths[0]).toBe(long.length);
});

test("the server renders all of a streaming text", () => {
  expect(renderToString(<Markdown text={`${long}The end`} streaming />)).toContain("The end");
});
