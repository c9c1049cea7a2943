import { screen } from "@testing-library/react";
import { expect, test } from "vitest";
import { userEvent } from "vitest/browser";
import { de } from "../../locales/de.ts";
import { refundRun } from "../../stories/business-run.ts";
import * as sample from "../../testing/sample-run.ts";
import {
  ask,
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

/** A search goes on in slices, so it takes as long as the machine is busy. */
const SEARCHED = { timeout: 10_000 };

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
const status = () => part("find").querySelector("output").textContent;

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
  // The field has the keys at once, whether or not the rest has loaded.
  expect(screen.getByRole("textbox")).toHaveFocus();
  await screen.findByRole("status", {}, { timeout: 20_000 });
  return page;
}

test.each(["topics", "flat", "steps"])(
  "in the %s layout, each hit in closed topics and far-off turns is counted and shown",
  async (layout) => {
    await opened([...filler(300), haystack, ...filler(600).slice(300)], { layout });
    await keys("needle");
    await expect.poll(shown, SEARCHED).toBe("A needle in t");
    await expect.poll(status, SEARCHED).toBe("1 of 4");

    for (const expected of ["one NEEDLE in a", "needle", "two needles", "A needle in t"]) {
      await keys("{Enter}");
      await expect.poll(shown).toBe(expected);
    }
    await press("Previous match");
    expect(status()).toBe("4 of 4");
  },
);

test("Escape leaves the found place open, and those that were passed as they were", async () => {
  await opened([{ ...haystack, id: "passed" }, haystack]);
  await toggle(part("topic"));
  await toggle(part("topic"));
  screen.getByRole("textbox").focus();
  await keys("in the reasoning");
  await expect.poll(() => states("topic")).toEqual(["open", "closed"]);
  await keys("{Enter}");
  await expect.poll(() => states("topic")).toEqual(["closed", "open"]);

  await keys("{Escape}");
  await frames();
  expect([states("topic"), part("find"), CSS.highlights.size]).toEqual([
    ["closed", "open"],
    undefined,
    0,
  ]);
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

test("the failure buttons go from one to the next, and back", async () => {
  const failed = { ...turnOf(finish("error", "Overloaded")), id: "failed" };
  await opened([haystack, ...filler(100), failed]);

  await press("Next failure");
  await expect
    .poll(() => document.querySelector("[data-found]")?.textContent, SEARCHED)
    .toMatch("Gave up");
  await press("Next failure");
  await expect
    .poll(() => document.querySelector("[data-found]")?.textContent, SEARCHED)
    .toMatch("Overloaded");
  expect(status()).toBe("2 of 2");
  await press("Previous failure");
  await expect
    .poll(() => document.querySelector("[data-found]")?.textContent, SEARCHED)
    .toMatch("Gave up");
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

const paste = (text) => naturally(() => userEvent.fill(screen.getByRole("textbox"), text));

test("a phrase is found across Markdown, and its syntax and hidden addresses are not", async () => {
  await opened([
    turnOf(say("x", "See *the* **[big list](https://a.example/secret)** now"), finish()),
  ]);
  for (const [query, expected] of [
    ["the big list now", "1 of 1"],
    ["secret", "No matches"],
    ["see the", "1 of 1"],
    ["**", "No matches"],
  ]) {
    await paste(query);
    await expect.poll(status).toBe(expected);
  }
});

test("a hit behind Show more and Show all is shown, and is still in view after Escape", async () => {
  const rows = Array.from({ length: 60 }, (_, id) => ({
    id,
    city: id === 50 ? "needle 1" : "hay",
  }));
  const edits = Array.from({ length: 8 }, (_, at) => [
    start(`e${at}`, {
      name: "Edit",
      input: { file_path: `f${at}.js`, old_string: "a", new_string: at === 7 ? "needle 4" : "b" },
    }),
    end(`e${at}`),
  ]);
  const turn = turnOf(
    start("table", { name: "listCities", input: {} }),
    end("table", { output: rows }),
    start("shell", { name: "Bash", input: { command: "make" } }),
    end("shell", {
      error: `go\nneedle 2\n${"some hay\n".repeat(1500)}needle 3\n${"hay\n".repeat(40)}Error: no`,
    }),
    ...edits,
    finish(),
  );
  await opened([turn]);
  await paste("needle");

  for (const [at, expected] of ["1", "2", "3", "4", "4"].entries()) {
    if (at > 0) await keys("{Enter}");
    await expect.poll(status).toBe(`${at + 1} of 5`);
    await expect.poll(shown, SEARCHED).toContain(`needle ${expected}`);
  }
  const [{ startContainer }] = CSS.highlights.get("sf-current");
  expect(part("changes")).toContainElement(startContainer.parentElement);

  await keys("{Escape}");
  await frames();
  const { left, top } = startContainer.parentElement.getBoundingClientRect();
  expect(document.elementFromPoint(left + 2, top + 2)).toHaveTextContent("needle 4");
});

test.each([
  ["topics", de],
  ["steps", undefined],
])("with all open in the %s layout, find counts what the page says", async (layout, labels) => {
  const long = turnOf(script("R1 T1 x1 R2 T2 R3 T3 R4 T4 R5 T5 R6 T6 R7 T7 R8 T8 N1 x2"), finish());
  const turns = [sample.turnOf(sample.finishedEvents), sample.turnOf(refundRun), long, haystack];
  await opened(
    turns.map((turn, at) => ({ ...turn, id: `${at}` })),
    { layout, labels },
  );
  await press(labels?.find.expandAll ?? "Expand all");

  function onPage(query) {
    const unsearched = document.createElement("style");
    unsearched.textContent =
      ".sf-hidden, .sf-time, .sf-link, .sf-strip { display: none !important }";
    document.head.append(unsearched);
    const count = part("viewport").innerText.toLowerCase().split(query).length - 1;
    unsearched.remove();
    return count;
  }
  const counted = () => Number(/[\d.,]+$/.exec(status())?.[0].replace(/\D/g, ""));

  for (const query of ["e", "t", "1", labels ? labels.receipt.allowed.toLowerCase() : "allowed"]) {
    await paste(query);
    await expect.poll(() => counted() - onPage(query), SEARCHED).toBe(0);
  }
});

test("the count follows a stream and a card that waits, and the hit stays", async () => {
  const page = await opened([]);
  await page.send(say("x", "one needle, two needles"));
  await paste("needle");
  await expect.poll(status).toBe("1 of 2");
  await keys("{Enter}");
  await expect.poll(shown).toBe("two needles");

  await page.send(
    say("x", `${"\n\nhay".repeat(40)} needle`),
    ask("q", undefined, { message: "Needle?" }),
  );
  await expect.poll(status, SEARCHED).toBe("2 of 4");
  await expect.poll(shown).toBe("two needles");
});
