import { reduceEvents, unmasked } from "@stepfold/core";
import { act, render, renderHook } from "@testing-library/react";
import { StrictMode, useEffect, useState } from "react";
import { renderToString } from "react-dom/server";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { body } from "../../../../core/src/secrets/testing/samples.ts";
import { SessionProvider, TurnProvider, useToolResponse } from "../../headless/index.ts";
import { Activity, ActivityProvider } from "../../index.ts";
import { frames, mount, part, parts, PATHS, states, texts } from "../../testing/page.tsx";

const call = (callId, name, more) => ({ type: "tool-start", callId, name, input: {}, ...more });
const result = (callId, output = "ok") => ({ type: "tool-end", callId, output });
const text = (id, delta) => ({ type: "text-delta", id, delta });
const steps = (count, from = 0) =>
  Array.from({ length: count }, (_, at) => `${from + at}`).flatMap((id) => [
    { type: "reasoning-delta", id: `r${id}`, delta: "Next" },
    call(id, "Read"),
    result(id),
  ]);
const END = { type: "turn-end", reason: "completed" };
const ASKS = [call("f", "form", { status: "pending" }), END];
const turnOf = (events) => reduceEvents([], [{ type: "turn-start", turnId: "t" }, ...events])[0];

const Field = ({ call: { input }, state }) => (
  <label>
    {`${input?.title} ${state}`} <input />
  </label>
);
const tools = { form: { Inline: Field } };

describe.each(PATHS)("through %s", (path) => {
  test.each(["topics", "steps"])(
    "a call in %s keeps its node to the turn's end",
    async (layout) => {
      const { send } = mount(path, { provider: { tools, layout, defaultOpen: () => false } });
      await send(steps(7), call("f", "form", { status: "pending", input: undefined }), {
        type: "tool-input-delta",
        callId: "f",
        delta: '{"title":"Ship t',
      });
      await expect.poll(() => texts("inline")[0]).toMatch(/^Ship.* arriving/);
      const field = part("inline").querySelector("input");

      await send({ type: "tool-update", callId: "f", input: { title: "Ship to" } });
      expect(texts("inline")).toEqual(["Ship to read-only "]);
      await send(result("f"), steps(1, 7), text("a", "Above"));
      await send(END);

      expect(states("work")).toEqual(layout === "topics" ? ["closed"] : []);
      expect(parts("tool")).toEqual([]);
      expect(part("inline").querySelector("input")).toBe(field);
      expect(part("inline").compareDocumentPosition(part("answer"))).toBe(4);
    },
  );
});

test("a subagent's call is drawn outside its row, once", async () => {
  const { send } = mount(PATHS[0], { provider: { tools, defaultOpen: () => true } });
  await send(call("a", "Task"), call("b", "Task", { parentId: "a" }));
  await send(call("f", "form", { parentId: "b" }));
  expect(parts("inline").map((each) => each.closest("[data-state]"))).toEqual([null]);
});

test("a waiting call stays mounted far out of view, and an answered one does not", async () => {
  const { send } = mount(PATHS[0], { provider: { tools } });
  await send(call("done", "form"), result("done"), ASKS[0], steps(200));
  await expect
    .poll(() => parts("inline").map(({ dataset }) => dataset.status))
    .toEqual(["pending"]);
});

function show(Inline, turn, props, copies = 1) {
  const page = (View) => (
    <ActivityProvider tools={{ form: { Inline: View } }} defaultOpen={() => false}>
      {Array.from({ length: copies }, (_, key) => (
        <Activity key={key} sessionId="s" turn={turn} {...props} />
      ))}
    </ActivityProvider>
  );
  const { rerender } = render(page(Inline), { wrapper: StrictMode });
  return { swap: (View) => rerender(page(View)), html: () => renderToString(page(Inline)) };
}

test("an Inline that is written in place keeps its state, and another one starts afresh", () => {
  const written = (word) =>
    function InPlace() {
      const [first] = useState(word);
      return `${first} ${word}`;
    };
  const { swap, html } = show(written("one"), turnOf(ASKS));
  swap(written("two"));
  expect(texts("inline")).toEqual(["one two"]);
  swap(Field);
  expect(texts("inline")).toEqual(["undefined read-only "]);
  expect(html()).toContain("one one");
});

test("it gets masked data, and one that throws is a plain row", () => {
  const secret = body(20);
  const turn = turnOf([call("f", "form"), result("f", `password=${secret}`), END]);
  const { swap } = show((props) => props.call.output, turn);
  expect(texts("inline")[0]).toMatch(/^password=/);
  expect(texts("inline")[0]).not.toContain(secret);
  swap((props) => unmasked(props.call).output);
  expect(texts("inline")[0]).toContain(secret);

  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => logged.mockRestore());
  swap(() => JSON.parse("{"));
  expect(parts("tool", part("inline"))).toHaveLength(1);
});

test("two copies that respond as they mount send one result, after one that cannot be written", async () => {
  const onToolResult = vi.fn();
  const first = [];
  function Eager({ respond }) {
    useEffect(() => {
      first.push(respond(1n));
      void respond(undefined);
    }, [respond]);
    return null;
  }
  show(Eager, turnOf(ASKS), { onToolResult }, 2);
  await frames();

  expect(await first[0]).toBe(false);
  expect(onToolResult.mock.calls).toEqual([
    [{ sessionId: "s", turnId: "t", callId: "f", name: "form", output: null }],
  ]);
});

test("the hook answers a call with no part of the kit, and words a refusal", async () => {
  const onToolResult = vi.fn().mockRejectedValueOnce(new Error("Sold out"));
  const turn = turnOf(ASKS);
  const wrapper = ({ children }) => (
    <SessionProvider sessionId="s" turns={[turn]} onToolResult={onToolResult}>
      <TurnProvider turn={turn}>{children}</TurnProvider>
    </SessionProvider>
  );
  const hook = renderHook(() => useToolResponse(turn.items[0]), { wrapper }).result;

  await act(() => hook.current.respond(1));
  expect(hook.current.refusal).toBe("Your answer was not sent: Sold out");
  await act(() => hook.current.respond(2));
  expect(hook.current).toMatchObject({ state: "answered", refusal: undefined });
});
