import { screen } from "@testing-library/react";
import { expect, test } from "vitest";
import { userEvent } from "vitest/browser";
import {
  end,
  finish,
  frames,
  mount,
  naturally,
  part,
  parts,
  PATHS,
  say,
  script,
  start,
  states,
  think,
  toggle,
  turnOf,
} from "../../testing/page.tsx";

const SECRET = `sk-ant-api03-${"aB3x".repeat(20)}`;

const filler = (count) =>
  Array.from({ length: count }, (_, index) => ({
    ...turnOf(script("R1 T1 x1"), end("T1"), finish()),
    id: `filler-${index}`,
  }));

const inside = { parentId: "task" };
const haystack = turnOf(
  think("r", "A needle in the reasoning"),
  start("task", { name: "Task" }),
  start("a", { ...inside, name: "probe" }),
  end("a", { output: `${"hay\n".repeat(200)}one NEEDLE in a subagent ${SECRET}` }),
  end("task", { error: "Gave up" }),
  say("x", "One **needle**, two needles"),
  finish(),
);

const press = (name) => naturally(() => userEvent.click(screen.getByRole("button", { name })));
const keys = (text) => naturally(() => userEvent.keyboard(text));
const status = () => screen.getByRole("status").textContent;

/** The words around the current hit, if it can be seen. */
function shown() {
  const [range] = CSS.highlights.get("sf-current") ?? [];
  const box = range?.getBoundingClientRect();
  const isSeen =
    box && document.elementFromPoint(box.left + 2, box.top + 2)?.contains(range.startContainer);
  return isSeen
    ? range.startContainer.textContent.slice(
        Math.max(0, range.startOffset - 4),
        range.endOffset + 5,
      )
    : undefined;
}

async function opened(history, provider) {
  const page = mount(PATHS[0], { history, provider, find: true });
  part("viewport").focus();
  await keys("{Control>}f{/Control}");
  await screen.findByRole("textbox", {}, { timeout: 20_000 });
  return page;
}

test.each(["topics", "flat", "steps"])(
  "in the %s layout, each hit in closed topics and far-off turns is counted and shown",
  async (layout) => {
    await opened([...filler(300), haystack, ...filler(600).slice(300)], { layout });
    await keys("needle");
    await expect.poll(shown).toBe("A needle in t");
    expect(status()).toBe("1 of 4");

    for (const expected of ["one NEEDLE in a", "needle", "two needles", "A needle in t"]) {
      await keys("{Enter}");
      await expect.poll(shown).toBe(expected);
    }
    await press("Previous match");
    expect(status()).toBe("4 of 4");
  },
);

test("revealing a hit leaves the user's choices as they were", async () => {
  await opened([haystack]);
  await toggle(part("topic"));
  await toggle(part("topic"));
  screen.getByRole("textbox").focus();
  await keys("in the reasoning");
  await expect.poll(() => states("topic")).toEqual(["open"]);

  await keys("{Escape}");
  await frames();
  expect([states("topic"), part("find"), CSS.highlights.size]).toEqual([["closed"], undefined, 0]);
  expect(part("viewport")).toHaveFocus();
});

test("a revealed topic can still be closed", async () => {
  await opened([haystack]);
  await keys("in the reasoning");
  await expect.poll(() => states("topic")).toEqual(["open"]);
  await toggle(part("topic"));
  expect(states("topic")).toEqual(["closed"]);
});

test.each([
  ["a masked secret", "aB3x", {}],
  ["hidden reasoning", "in the reasoning", { hideReasoning: true }],
  ["a pattern", "n..dle(", {}],
])("%s is not found", async (_, query, provider) => {
  await opened([haystack], provider);
  await keys(query);
  await expect.poll(status).toBe("No matches");
});

test("next failure goes from one to the next", async () => {
  const failed = { ...turnOf(finish("error", "Overloaded")), id: "failed" };
  await opened([haystack, ...filler(100), failed]);

  await press("Next failure");
  await expect.poll(() => document.querySelector("[data-found]")?.textContent).toMatch("Gave up");
  await press("Next failure");
  await expect
    .poll(() => document.querySelector("[data-found]")?.textContent)
    .toMatch("Overloaded");
  expect(status()).toBe("2 of 2");
});

test("expand all and collapse all reach turns that are out of view", async () => {
  await opened(filler(100));
  await press("Expand all");
  part("viewport").scrollTop = 0;
  await frames();
  expect(new Set([...states("topic"), ...states("tool")])).toEqual(new Set(["open"]));

  await press("Collapse all");
  expect([new Set(states("topic")), parts("tool")]).toEqual([new Set(["closed"]), []]);
});
