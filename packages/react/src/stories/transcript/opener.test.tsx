import { render, screen } from "@testing-library/react";
import { expect, test } from "vitest";
import { cdp, server } from "vitest/browser";
import { openFile } from "./open-file.ts";
import { TranscriptOpener } from "./opener.tsx";

test("a folder that is dropped is called a folder", async () => {
  render(<TranscriptOpener />);

  // A script cannot make a folder's entry, so the browser itself drops one.
  const data = { items: [], files: [`${server.config.root}/docs`], dragOperationsMask: 1 };
  const { x, y } = window.frameElement.getBoundingClientRect();
  for (const type of ["dragEnter", "dragOver", "drop"])
    await cdp().send("Input.dispatchDragEvent", { type, x: x + 20, y: y + 20, data });

  expect(await screen.findByRole("alert")).toHaveTextContent("docs is a folder.");
});

const USER = '{"role":"user","content":"Hi"}';

test.each([
  ["in its first record", USER.slice(0, -4)],
  ["in a list", `[${USER},{"role":"assistant","con`],
  ["after another fault", `${USER}\n{oops}\n${USER}\n{"role":"assistant","con`],
])("a file that is cut off %s says so", async (_, text) => {
  expect((await openFile(new File([text], "run.json"))).message).toContain("cut off");
});
