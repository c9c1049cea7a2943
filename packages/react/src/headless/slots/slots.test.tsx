import { unmasked } from "@stepfold/core";
import { createActivityStore } from "@stepfold/store";
import { fireEvent, render, screen } from "@testing-library/react";
import { expect, onTestFinished, test, vi } from "vitest";
import { body } from "../../../../core/src/secrets/testing/samples.ts";
import { ActivityProvider, AgentChat, ToolRow } from "../../index.ts";
import {
  end,
  frames,
  mount,
  part,
  PATHS,
  say,
  start,
  think,
  thought,
} from "../../testing/page.tsx";

const VALUE = body(20);
const secret = `password=${VALUE}`;

const TURNS = [
  {
    id: "1",
    status: "completed",
    items: [
      { type: "user", id: "u", text: "Hello" },
      { type: "reasoning", id: "r", text: secret, streaming: false },
      { type: "tool", id: "c", callId: "c", name: "Read", status: "succeeded", output: secret },
      { type: "approval", id: "q", requestId: "q", callId: "c", status: "allowed" },
      { type: "plan", id: "p", entries: [{ text: secret, status: "pending" }] },
      { type: "notice", id: "n", level: "info", text: secret },
      { type: "custom", id: "x", name: "chart", data: secret },
      { type: "source", id: "s", url: "https://example.com", title: secret, quote: secret },
      { type: "text", id: "a", text: "Done", streaming: false },
    ],
  },
];

const FRAMED =
  "UserMessage Answer MessageActions Topic Reasoning ToolRow ApprovalCard Notice Plan Sources Footer Composer".split(
    " ",
  );
const NAMES = [...FRAMED, "Avatar", "TopicHeader", "Custom", "Empty", "Icon", "Markdown"];
const inEach = (make, names = NAMES) => Object.fromEntries(names.map((name) => [name, make(name)]));

function show(components, props) {
  const { container } = render(
    <ActivityProvider
      store={createActivityStore()}
      components={components}
      defaultOpen={() => true}
      showData
    >
      <AgentChat turns={TURNS} style={{ height: 1200 }} {...props} />
      <AgentChat sessionId="new" empty="Ask me" />
    </ActivityProvider>,
  );
  return container;
}

function hearErrors() {
  const errors = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => errors.mockRestore());
  return errors;
}

test("every slot can wrap its default, which then draws the same", async () => {
  const errors = hearErrors();
  const plain = show();
  const wrapped = show(
    inEach((name) => ({ Default, ...props }) => (
      <span data-slot={name}>
        <Default {...props} {...(FRAMED.includes(name) && { className: name })} />
      </span>
    )),
  );

  await expect.poll(() => wrapped.textContent === plain.textContent).toBe(true);
  expect(NAMES.filter((name) => !wrapped.querySelector(`[data-slot=${name}]`))).toEqual([]);
  expect(FRAMED.filter((name) => !wrapped.querySelector(`.${name}`))).toEqual([]);
  expect(errors).not.toHaveBeenCalled();
});

test("a slot that throws falls back to its default", async () => {
  hearErrors();
  const broken = () => () => {
    throw new Error("Broken");
  };
  const plain = show();
  const fallen = show(
    inEach(
      broken,
      NAMES.filter((name) => name !== "ToolRow"),
    ),
  );

  // Both pages change as the tool's view loads, so both are read again.
  const words = (page) => page.textContent.replaceAll(/\s/g, "");
  await vi.waitFor(() => expect(words(fallen)).toBe(words(plain)));
});

test("a slot that is written in place keeps its nodes when its host renders again", () => {
  const page = (label) => (
    <ActivityProvider components={{ UserMessage: ({ item }) => <q>{label + item.text}</q> }}>
      <AgentChat turns={TURNS} />
    </ActivityProvider>
  );
  const { rerender } = render(page("You: "));
  const bubble = screen.getByText("You: Hello");

  rerender(page("Me: "));
  expect(screen.getByText("Me: Hello")).toBe(bubble);
});

test("no slot is given a secret unless it asks", () => {
  const leaks = new Set();
  const raws = new Set();

  show(
    inEach((name) => ({ Default, ...props }) => {
      const data = [props.item, props.items, props.call, props.turn];
      if (JSON.stringify([data, props.text]).includes(VALUE)) leaks.add(name);
      if (JSON.stringify(data.map(unmasked)).includes(VALUE)) raws.add(name);
      return <Default {...props} />;
    }),
  );

  expect([...leaks]).toEqual([]);
  expect([...raws].sort((a, b) => a.localeCompare(b)).join(" ")).toBe(
    "ApprovalCard Custom Footer Notice Plan Reasoning Sources ToolRow Topic TopicHeader",
  );
});

test("a host's own bubble keeps the panel's Retry and Edit", () => {
  const UserMessage = ({ item, children }) => (
    <blockquote>
      {item.text}
      {children}
    </blockquote>
  );
  const page = show({ UserMessage }, { onEdit() {} });

  fireEvent.click(part("edit", page.querySelector("blockquote")));
  expect(screen.getByDisplayValue("Hello")).toHaveFocus();
});

test("a host's own topic stays open while it has the focus, and then closes", async () => {
  const Topic = ({ ref, open, children }) => (
    <section ref={ref}>
      <button type="button">Steps</button>
      {open && children}
    </section>
  );
  const { send } = mount(PATHS[0], { provider: { components: { Topic } } });
  await send(think("r", "Hmm"), thought("r"), start("c"), end("c"));
  screen.getByText("Steps").focus();

  await send(say("a", "Done"));
  expect(part("tool")).toBeVisible();

  document.activeElement.blur();
  await frames();
  await expect.poll(() => part("tool")).toBeUndefined();
});

test("a slot may pass all of its props to the public part", () => {
  const errors = hearErrors();
  show({ ToolRow: (props) => <ToolRow {...props} /> });

  expect(part("tool")).toBeVisible();
  expect(errors).not.toHaveBeenCalled();
});
