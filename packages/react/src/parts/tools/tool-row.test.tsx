import { render, screen } from "@testing-library/react";
import { expect, onTestFinished, test, vi } from "vitest";
import { ToolRow } from "../../index.ts";
import {
  end,
  finish,
  frames,
  mount,
  part,
  parts,
  PATHS,
  say,
  start,
  statusesOf,
  texts,
  think,
  toggle,
  trigger,
} from "../../testing/page.tsx";

const read = { name: "Read", input: { path: "a.ts" } };
const SECRET = `sk-ant-api03-${"aB3x".repeat(20)}`;

test.each([
  ["pending", "About to read a.ts (Read, pending)"],
  ["running", "Reading a.ts (Read, running)"],
  ["awaiting-approval", "Waiting to read a.ts (Read, awaiting approval)"],
  ["succeeded", "Read a.ts (Read, succeeded)"],
  ["failed", "Failed to read a.ts (Read, failed)"],
  ["denied", "Not permitted to read a.ts (Read, denied)"],
  ["cancelled", "Cancelled reading a.ts (Read, cancelled)"],
  ["interrupted", "Interrupted trying to read a.ts (Read, interrupted)"],
])("a %s call reads as a sentence, with no time where none is known", (status, name) => {
  render(<ToolRow call={{ ...read, status }} />);
  expect(screen.getByRole("button")).toHaveAccessibleName(name);
  expect(part("tool").dataset).toMatchObject({ status, state: "closed" });
  expect(part("tool").getAnimations({ subtree: true })).toHaveLength(status === "running" ? 1 : 0);
});

test("a row gives its short result and duration, or one line of its error", () => {
  render(
    <ToolRow
      call={{ ...read, status: "succeeded", output: "a\nb", startedAt: 0, endedAt: 1400 }}
    />,
  );
  render(<ToolRow call={{ ...read, status: "failed", error: "No such file\n  at read()" }} />);
  expect(texts("tool")).toEqual([
    expect.stringMatching(/2 lines.*1\.4s$/),
    expect.stringMatching(/No such file$/),
  ]);
});

test("running rows tick on one shared timer", async () => {
  const setTimer = vi.spyOn(globalThis, "setInterval");
  onTestFinished(() => setTimer.mockRestore());
  const call = { ...read, status: "running", startedAt: Date.now() - 5000 };
  render([1, 2, 3].map((key) => <ToolRow key={key} call={call} />));
  expect(setTimer).toHaveBeenCalledOnce();

  const [before] = texts("tool");
  expect(before).toMatch(/\d\.\ds$/);
  await frames();
  await expect.poll(() => texts("tool")[0]).not.toBe(before);
});

const cycle = { id: 7n };
cycle.self = cycle;

test.each([
  ["0", 0, /Output0/],
  ["false", false, /Outputfalse/],
  ["an empty string", "", /Output\(empty\)/],
  ["null", null, /Outputnull/],
  ["a cycle with a BigInt", cycle, /ID7.*circular/],
])("an output of %s renders, with no input", async (_, output, expected) => {
  render(<ToolRow defaultOpen call={{ name: "probe", status: "succeeded", output }} />);
  await expect.element(part("tool")).toHaveTextContent(expected);
});

test("closed details are not mounted, and a large output is a preview that says what it leaves out", async () => {
  render(<ToolRow call={{ name: "dump", status: "succeeded", output: "x".repeat(5_000_000) }} />);
  expect(part("tool").textContent.length).toBeLessThan(100);

  await toggle(part("tool"));
  expect(part("tool").textContent.length).toBeLessThan(11_000);
  expect(part("tool")).toHaveTextContent("4,990,000 more characters are not shown");
  expect(screen.getByRole("button", { name: "Show all" })).toBeVisible();
  expect(part("tool").offsetHeight).toBeLessThan(400);
});

test("a host's renderer that throws costs only its own row", async () => {
  const quiet = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => quiet.mockRestore());

  function Row(props) {
    if (props.call.name === "bad") throw new Error("Broken");
    return <ToolRow {...props} />;
  }
  const { send } = mount(PATHS[0], { provider: { components: { ToolRow: Row } } });
  await send(start("a", { name: "bad" }), end("a", { output: "<b>kept</b>" }), start("b"));

  expect(statusesOf("tool")).toEqual(["succeeded", "running"]);
  expect(part("tool")).toHaveTextContent("bad: succeeded <b>kept</b>");
  expect(trigger(parts("tool")[1])).toBeVisible();
});

test("a host's unknown item gets a fallback and one diagnostic", async () => {
  const onDiagnostic = vi.fn();
  const items = [
    { type: "hologram", id: "h" },
    { type: "text", id: "x", text: 7 },
    { type: "text", id: "y", text: "Fine", streaming: false },
  ];
  mount(PATHS[1], {
    history: [{ id: "t", status: "completed", items }],
    storeOptions: { onDiagnostic },
  });
  await frames();

  expect([texts("custom"), texts("answer")]).toEqual([["hologram", "text"], ["Fine"]]);
  expect(onDiagnostic.mock.calls.map(([{ code }]) => code)).toEqual(["bad-item", "bad-item"]);
});

test("secrets are masked in every step, even split across deltas, and never in a message", async () => {
  const { send } = mount(PATHS[0], { provider: { defaultOpen: () => true } });
  for (const piece of [
    `key ${SECRET.slice(0, 20)}`,
    SECRET.slice(20, 40),
    `${SECRET.slice(40)} found`,
  ]) {
    await send(think("r", piece));
    expect(document.body).not.toHaveTextContent("aB3x");
  }

  await send(
    start("a", { name: "Bash", input: { command: SECRET } }),
    end("a", { error: SECRET, output: { SECRET } }),
    finish("error", SECRET),
  );
  expect(document.body.innerHTML).not.toContain("aB3x");
  await send(say("x", SECRET));
  expect(texts("answer")).toEqual([SECRET]);
});

test("masking follows the store's options", async () => {
  const { send } = mount(PATHS[0], { storeOptions: { redact: false } });
  await send(start("a", { name: "Bash", input: { command: SECRET } }));
  expect(part("tool")).toHaveTextContent(SECRET);
});
