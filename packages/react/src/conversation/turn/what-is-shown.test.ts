import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { describe, expect, test } from "vitest";
import { Activity, ActivityProvider, AgentChat } from "../../index.ts";

const text = (value, id = "a") => ({ type: "text", id, text: value, streaming: false });
const user = (value, id = "u", more = {}) => ({ type: "user", id, text: value, ...more });
const source = (id, url, more = {}) => ({ type: "source", id, url, ...more });

function html(items, provider = {}, props = {}) {
  const turn = { id: "t", status: "completed", items };
  const activity = createElement(Activity, { sessionId: "s", turn, ...props });
  return renderToStaticMarkup(createElement(ActivityProvider, provider, activity));
}

describe("a number in brackets", () => {
  const sources = [
    source("1", "https://a.test/"),
    source("1 again", "https://a.test/", { title: "A" }),
    source("2", "https://b.test/"),
    source("3", "javascript:alert(1)"),
  ];
  const links = (...items) =>
    [...html(items).matchAll(/<a href="([^"]*)"[^>]*>([^<]*)/g)].map(([, to, on]) => `${on} ${to}`);

  test.each([
    ["So it is[1].", ["[1] https://a.test/"]],
    ["So [1][2]", ["[1] https://a.test/", "[2] https://b.test/"]],
    ["- **So [2, 1]**", ["[2 https://b.test/", "1] https://a.test/"]],
    ["| a |\n| - |\n| [2] |", ["[2] https://b.test/"]],
    ["Not [0], [3], [4], [0, 1] or [1, 100]", []],
    ["`a[1]`\n\n```\nb[1]\n```", []],
    ["[see [1]](https://c.test/)", ["see [1] https://c.test/"]],
    ["[1]\n\n[1]: https://c.test/", ["1 https://c.test/"]],
  ])("in %j links to %j", (answer, expected) => {
    expect(links(text(answer), ...sources)).toEqual(expected);
  });

  test("is text without a source, in the user's message, and where the source is a subagent's", () => {
    const call = { type: "tool", id: "c", callId: "c", name: "Task", status: "succeeded" };
    expect(links(text("[1]"))).toEqual([]);
    expect(links(user("[1]"), text("So"), ...sources)).toEqual([]);
    expect(links(call, { ...sources[0], parentId: "c" }, text("[1]"))).toEqual([]);
  });
});

describe("data that has no renderer", () => {
  const data = { type: "custom", id: "d", name: "trace", data: {} };

  test.each([
    [{}, false],
    [{ showData: true }, true],
    [{ debug: true }, true],
    [{ debug: true, showData: false }, false],
    [{ components: { Custom: ({ item }) => item.name } }, true],
    [{ components: { Custom: ({ Default, item }) => createElement(Default, { item }) } }, false],
  ])("with %j is shown: %s", (provider, isShown) => {
    expect(html([data, text("So")], provider).includes("trace")).toBe(isShown);
  });

  test("is shown if it could not be read, from a turn or from a view model", () => {
    const model = { messages: [{ type: "hologram" }] };
    expect(html([{ type: "hologram" }])).toContain("hologram");
    expect(renderToStaticMarkup(createElement(AgentChat, { model }))).toContain("hologram");
  });
});

test("Activity can leave out the opening message, and keeps one sent during the run", () => {
  const items = [user("Opening"), text("So"), user("Steering", "v")];
  const shown = html(items, {}, { hideUserMessage: true });
  expect(shown).not.toContain("Opening");
  expect(shown).toContain("Steering");
  expect(html(items)).toContain("Opening");
});

test("a sent picture loads only from an origin that the host allows", () => {
  const attachments = ["https://cdn.test/a.png", "https://cdn.test.other.test/b.png"].map(
    (url) => ({ url, mediaType: "image/png" }),
  );
  const loaded = (provider?) =>
    html([user("", "u", { attachments })], provider).match(/(?<=src=")[^"]+/g);

  expect(loaded()).toBeNull();
  expect(loaded({ markdown: { imageOrigins: ["https://cdn.test/"] } })).toEqual([
    "https://cdn.test/a.png",
  ]);
});

test("without its summary, the line under an answer still has Copy", () => {
  const call = { type: "tool", id: "c", callId: "c", name: "Read", status: "succeeded" };
  const shown = html([call, text("So")], { hideSummary: true });
  expect(html([call, text("So")])).toMatch(/Run summary.*1 tool call/);
  expect(shown).not.toMatch(/Run summary|1 tool call/);
  expect(shown).toContain("Copy answer");
});

test("a chat for customers has no hint of commands and no word for its status", () => {
  const chat = (props) => renderToStaticMarkup(createElement(AgentChat, props));
  expect(chat({})).toMatch(/for commands[^]*Idle/);
  expect(chat({ builtInCommands: false, hideStatus: true })).not.toMatch(/for commands|Idle/);
});
