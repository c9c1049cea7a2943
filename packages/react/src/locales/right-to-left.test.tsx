import { fireEvent, render } from "@testing-library/react";
import { describe, expect, it } from "vitest";
import { ActivityProvider, AgentChat } from "../index.ts";
import * as page from "../testing/page.tsx";
import { ar } from "./ar.ts";

const { ask, end, finish, part, run, say, start, think, thought, trigger, user } = page;

// Each begins or ends with punctuation, which a right-to-left line would move to its other end.
const PATH = "../src/app/";
const COMMAND = "./build --all .";
const CODE = "run(1);";

const shell = (id) => start(id, { name: "Bash", input: { command: COMMAND } });

function draw(dir, events, provider) {
  render(
    <div dir={dir}>
      <ActivityProvider labels={ar} layout="flat" {...provider}>
        <AgentChat
          turns={run(...events)}
          onApproval={() => {}}
          style={{ height: 780, width: 700 }}
        />
      </ActivityProvider>
    </div>,
  );
  return page.frames();
}

/** A text's characters in the order in which they stand on the screen, from the left. */
function fromTheLeft(text, within) {
  const walker = document.createTreeWalker(within, NodeFilter.SHOW_TEXT);
  while (walker.nextNode() && !walker.currentNode.data.includes(text));
  const node = walker.currentNode;

  const placed = text.split("").map((character, index) => {
    const range = new Range();
    range.setStart(node, node.data.indexOf(text) + index);
    range.setEnd(node, range.startOffset + 1);
    return { character, left: range.getBoundingClientRect().left };
  });
  return placed
    .toSorted((a, b) => a.left - b.left)
    .map(({ character }) => character)
    .join("");
}

function sideOf(element) {
  const [own, whole] = [element, part("chat")].map((each) => each.getBoundingClientRect());
  return own.left + own.right < whole.left + whole.right ? "left" : "right";
}

it.each([
  ["ltr", "left", "right"],
  ["rtl", "right", "left"],
])("with dir=%s, rows start on the %s and end on the %s", async (dir, first, last) => {
  await draw(dir, [user("مرحبا"), shell("a"), end("a", { durationMs: 1400 }), finish()]);
  const row = part("tool");

  expect(sideOf(row.querySelector(".sf-icon"))).toBe(first);
  expect(sideOf(row.querySelector(".sf-target"))).toBe(first);
  expect(sideOf(row.querySelector(".sf-time"))).toBe(last);
  expect(sideOf(part("user").querySelector("p"))).toBe(last);
  expect(sideOf(document.querySelector(`[aria-label="${ar.composer.send}"]`))).toBe(last);
});

it("keeps a notice's left-to-right text under its title", async () => {
  await draw("rtl", [{ type: "notice", level: "warning", kind: "retry", text: "HTTP 529" }]);
  expect(sideOf(part("notice").querySelector(".sf-plain"))).toBe("right");
});

it("says from right to left where a file was moved, inside a left-to-right diff", async () => {
  const input = "*** Begin Patch\n*** Update File: old.ts\n*** Move to: new.ts\n*** End Patch";
  await draw("rtl", [start("a", { name: "apply_patch", input }), end("a")]);
  fireEvent.click(trigger(part("tool")));
  await expect.poll(() => part("diff")).toBeDefined();

  const [from, to] = part("diff").querySelectorAll("b");
  expect(from.getBoundingClientRect().left).toBeGreaterThan(to.getBoundingClientRect().left);
});

describe("in a right-to-left page, these read from left to right", () => {
  it("a path on a row, and the lines of its diff", async () => {
    const changes = [{ path: PATH, oldText: "", newText: CODE }];
    await draw("rtl", [start("a", { name: "Edit", input: { path: PATH }, changes }), end("a")]);
    fireEvent.click(trigger(part("tool")));
    await expect.poll(() => part("diff")).toBeDefined();

    expect(fromTheLeft(PATH, part("tool"))).toBe(PATH);
    expect(fromTheLeft(");", part("diff"))).toBe(");");
  });

  it("a command on its row and on its card", async () => {
    await draw("rtl", [shell("a"), ask("q", "a")]);

    expect(fromTheLeft(COMMAND, part("tool"))).toBe(COMMAND);
    expect(fromTheLeft(COMMAND, document.querySelector("[data-pending]"))).toBe(COMMAND);
  });

  it("a running command on a closed topic", async () => {
    const closed = { layout: "topics", defaultOpen: () => false };
    await draw("rtl", [think("r"), thought("r"), shell("a")], closed);

    expect(fromTheLeft(COMMAND, part("topic"))).toBe(COMMAND);
  });

  it("code in an Arabic answer", async () => {
    await draw("rtl", [say("x", `شغّل \`${COMMAND}\` ثم\n\n\`\`\`\n${CODE}\n\`\`\``), finish()]);

    expect(fromTheLeft(COMMAND, part("turn"))).toBe(COMMAND);
    expect(fromTheLeft(CODE, part("turn"))).toBe(CODE);
  });

  it("a result in the decision log", async () => {
    await draw("rtl", [shell("a"), end("a", { output: "48 passed." }), finish()], { debug: true });
    await expect.poll(() => part("decision")).toBeDefined();

    expect(fromTheLeft("48 passed.", part("decision"))).toBe("48 passed.");
  });
});
