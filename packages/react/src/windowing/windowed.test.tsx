import { render } from "@testing-library/react";
import { expect, test } from "vitest";
import { ROWS, Windowed } from "./windowed.tsx";

test("only the member that changed is drawn again, however deep its change lies", () => {
  const drawn = [];
  function Row({ text }) {
    drawn.push(text);
    return text;
  }
  const draw = ({ text }) => (
    <p>
      <Row text={text} />
    </p>
  );
  const list = (...texts) => (
    <Windowed items={texts.map((text, at) => ({ id: `${at}`, text }))} draw={draw} sizes={ROWS} />
  );

  const { container, rerender } = render(list("a", "b"));
  rerender(list("a", "c"));
  expect(drawn).toEqual(["a", "b", "c"]);
  expect(container.textContent).toBe("ac");
});
