import { describe, expect, test } from "vitest";
import { end, finish, start, think, thought, turnOf } from "../../../../core/src/testing/events.ts";
import { baseLabels } from "../labels/default-labels.ts";
import { de } from "../../locales/de.ts";
import { createKit } from "../provider/kit.ts";
import { derivedName, topicHeader } from "./topic-header.ts";

const KEY = `ghp_${"a1B2".repeat(9)}`;

let calls = 0;
const call = (name, input, ending = {}) => {
  const id = `c${calls++}`;
  return [start(id, { name, input }), end(id, ending)];
};
const read = (path, ending) => call("Read", { file_path: path }, ending);
const edit = (path, ending) => call("Edit", { file_path: path }, ending);
const bash = (command, ending, description) => call("Bash", { command, description }, ending);
const reasoning = (text) => [think("r", text), thought("r")];

function header(events, { isNamed = false, isOpen = false, ...settings } = {}) {
  const kit = createKit({ labels: baseLabels, ...settings });
  return topicHeader(kit, turnOf(...events).items, isNamed, isOpen);
}
const gist = (...given) =>
  header(...given)
    .gist.map(({ text }) => text)
    .join("");

const long = "git add lib/a.ex lib/b.ex lib/c.ex lib/d.ex lib/e.ex && git push";

describe("a gist of calls", () => {
  test.each([
    [
      "Edited cart.js and 2 more, ran npm test",
      [read("x"), edit("src/cart.js"), edit("a"), edit("b"), edit("a"), bash("npm test")],
    ],
    ["Read a.ts, b.ts and 1 more", [read("src/a.ts"), read("C:\\src\\b.ts"), read("c.ts")]],
    ["Read index.ts and 1 more", [read("a/index.ts"), read("b/index.ts")]],
    ["Ran npm test, edited a.ts", [bash("npm test"), edit("a.ts")]],
    ["Edited a.ts", [call("TodoWrite", {}), read("a.ts"), edit("a.ts")]],
    ["Updated the plan", [call("TodoWrite", {})]],
    ["Ran npm test", [bash("cd app && npm test 2>&1 | tail -5", {}, "Run the tests")]],
    ["Ran git add lib/a.ex lib/b.ex lib/c.ex lib/d.ex…", [bash(long)]],
    ["Ran ls…", [bash(`ls; ${long}`)]],
    ["Commit and push", [bash(long, {}, "Commit and push")]],
  ])("reads %s", (expected, events) => expect(gist(events)).toBe(expected));

  test("never says that a call did what it failed, was refused or has yet to do", () => {
    const denied = { status: "denied" };
    expect([
      gist([edit("a.ts", { error: "No" })]),
      gist([edit("a.ts"), edit("b.ts", denied)]),
      gist([bash(long, denied, "Commit and push")]),
      gist([start("p", { name: "Edit", input: { path: "a.ts" } }), finish("interrupted")]),
    ]).toEqual([
      "Failed to edit a.ts",
      "Edited a.ts, not permitted to edit b.ts",
      expect.stringMatching(/^Not permitted to run git add/),
      "Interrupted trying to edit a.ts",
    ]);
  });

  test("names the command that failed, beside the count and the reason", () => {
    const events = [
      edit("a.ts"),
      bash("npm ci"),
      bash("npm test", { error: "2 failing", exitCode: 1 }),
    ];
    expect(gist(events)).toBe("Edited a.ts, ran npm test and 1 more");
    expect(header(events)).toMatchObject({ flags: [{ text: "1 failed" }], reason: "2 failing" });
    expect(header(events, { isNamed: true })).toMatchObject({
      flags: [{ text: "1 failed" }],
      reason: "",
    });
  });

  test("is the running call while the topic is closed, and what is done while it is open", () => {
    const events = [edit("a.ts"), start("p", { input: { path: "b.ts" } })];
    expect([gist(events), gist(events, { isOpen: true })]).toEqual(["Reading b.ts", "Edited a.ts"]);
  });

  test("follows the host's words and language", () => {
    const words = { base: "ship", active: "Shipping", past: "Shipped" };
    const ship = [call("ship", { id: "A" }), call("ship", { id: "B" })];
    const tally = (count) => `Shipped ${count} parcels`;

    expect([
      gist(ship, { tools: { ship: { words, target: "id" } } }),
      gist(ship, { tools: { ship: { words: { ...words, tally } } } }),
      gist([edit("a"), edit("b"), edit("c"), edit("d")], { labels: de }),
    ]).toEqual(["Shipped A, B", "Shipped 2 parcels", "Bearbeitet a, b und 2 weitere"]);
  });
});

describe("a gist of reasoning", () => {
  test.each([
    ["Perfect! The total in `cart.js` is **wrong**. So", "The total in cart.js is wrong"],
    ["Round it, e.g. to 2.5 cents? Yes.", "Round it, e.g. to 2.5 cents?"],
    ["```js\nconst total = 1;\n```\n- See [the docs](https://a.test) first:", "See the docs first"],
    ["好的。先检查购物车的总价。然后", "先检查购物车的总价"],
    ["Hm.", "Hm"],
  ])("of %j is its point", (text, point) => expect(gist([reasoning(text)])).toBe(point));

  test("does not repeat the title that names the topic", () => {
    const text = "**Checking the totals**\n\nThey are rounded twice.";
    expect(derivedName({}, text, false)).toBe("Checking the totals");
    expect(gist([reasoning(text)], { isNamed: true })).toBe("They are rounded twice");
  });

  test("waits for the reasoning, and a second part does not change it", () => {
    const first = "The total is rounded twice.";
    expect(gist([think("r", first)])).toBe("");
    expect(gist([reasoning(first), think("s", "More")])).toBe(gist([reasoning(first)]));
  });

  test("is not made where reasoning is hidden, and nor is a title", () => {
    expect(gist([reasoning("A private musing of mine")], { hideReasoning: true })).toBe("");
    expect(derivedName({}, "**Private title**\n\nSo", true)).toBeUndefined();
  });
});

test("no part of a secret shows, wherever the gist is cut", () => {
  for (let pad = 0; pad < 150; pad += 7) {
    const text = `${"x".repeat(pad)} ${KEY} and on`;
    const topics = [[bash(text)], [bash(long, {}, text)], [read(text)], [reasoning(text)]];
    expect(topics.map((events) => gist(events)).join()).not.toContain("a1B2");
  }
});
