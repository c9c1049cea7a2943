import { afterEach, describe, expect, test, vi } from "vitest";
import { createActivityStore, nameFromTitle } from "../index.ts";
import {
  begin,
  end,
  finish,
  namesOf,
  run,
  say,
  script,
  SECRET,
  settled,
  start,
  think,
  thought,
  user,
} from "../testing/probe.ts";
import { validName } from "./valid-name.ts";

afterEach(() => void vi.useRealTimers());

/** A store whose namer answers when the test says so. */
function naming() {
  const requests = [];
  const store = createActivityStore({
    nameTopic: (context) =>
      new Promise((resolve, reject) => requests.push({ ...context, resolve, reject })),
  });

  async function dispatch(...events) {
    store.dispatch("s", events.flat());
    store.turns("s");
    await (vi.isFakeTimers() ? vi.advanceTimersByTimeAsync(0) : settled());
  }
  return { store, requests, dispatch };
}

describe("asking for a name", () => {
  test("happens once, when the reasoning completes, and holds nothing up", async () => {
    const { store, requests, dispatch } = naming();
    await dispatch(begin(), think("R1"));
    expect(requests).toHaveLength(0);

    await dispatch(thought("R1"));
    await dispatch(script("R2 T1 x1"), end("T1"), finish());
    expect(store.turns("s")[0].status).toBe("completed");
    expect(requests).toHaveLength(1);

    requests[0].resolve('"Reading the cart."');
    await settled();
    expect(namesOf(store)).toEqual({ R1: "Reading the cart" });
  });

  test("sends the start of the latest request and the end of the reasoning, masked, and nothing else", async () => {
    const { requests, dispatch } = naming();
    await dispatch(
      begin("0"),
      user("earlier turn"),
      finish(),
      begin(),
      user("first"),
      user(`${SECRET} ${"😀".repeat(3000)}`, "u2"),
    );
    await dispatch(
      start("a", { input: "private" }),
      think("r", `${SECRET}${" 🧠".repeat(2990)}`),
      say("x", "the answer"),
    );

    const [{ request, reasoning, ...rest }] = requests;
    expect(request).toBe(`[redacted] ${"😀".repeat(1989)}`);
    expect(reasoning).toBe(`[redacted]${" 🧠".repeat(2990)}`);
    expect(Object.keys(rest)).toEqual(["signal", "resolve", "reject"]);

    await dispatch(think("long", `start${"🧠".repeat(7000)}`), thought("long"));
    expect(requests[1].reasoning).toBe("🧠".repeat(6000));
  });

  test("runs two at a time, gives up after ten seconds, and never retries", async () => {
    vi.useFakeTimers();
    const { store, requests, dispatch } = naming();
    await dispatch(script("R1 T1 R2 T2 R3 T3 R4 T4"));
    expect(requests).toHaveLength(2);

    requests[0].reject(new Error("500"));
    await vi.advanceTimersByTimeAsync(9999);
    expect(requests.map(({ signal }) => signal.aborted)).toEqual([false, false, false]);

    await vi.advanceTimersByTimeAsync(1);
    requests[1].resolve("Too late");
    requests[3].resolve("**Not** plain");
    await dispatch(say("x"));
    await vi.runAllTimersAsync();

    expect(requests[1].signal.aborted).toBe(true);
    expect(requests).toHaveLength(4);
    expect(namesOf(store)).toEqual({});
  });

  test.each([
    ["deleting the session", (store) => store.deleteSession("s")],
    ["removing the turn", (store) => store.dispatch("s", { type: "turn-remove", turnId: "t" })],
  ])("is aborted by %s, and a late answer is dropped", async (_, remove) => {
    const { store, requests, dispatch } = naming();
    await dispatch(begin(), script("R1 T1 R2 T2 R3"));
    await remove(store);
    requests[0].resolve("Late");
    await settled();

    expect(requests.map(({ signal }) => signal.aborted)).toEqual([true, true]);
    expect(namesOf(store)).toEqual({});
  });

  test("leaves out loaded history, and reasoning that a stop broke off", async () => {
    const { store, requests, dispatch } = naming();
    store.load("s", run(script("R1 T1"), think("R2")));
    await dispatch(begin("2"), think("R3"), finish("cancelled"));
    expect(requests).toEqual([]);
  });

  test("covers a subagent's reasoning", async () => {
    const { requests, dispatch } = naming();
    await dispatch(start("task"), think("r", "inner", { parentId: "task" }), thought("r"));
    expect(requests).toMatchObject([{ reasoning: "inner" }]);
  });

  test("in a host's turns covers only what was seen live", async () => {
    const { store, requests } = naming();
    const mounted = [script("R1 T1"), think("R2")].flat();
    const later = [...mounted, thought("R2"), ...script("T2 R3 T3")];

    store.observe("s", run(mounted));
    store.observe("s", run(later));
    store.observe("s", [{ ...run(script("R9"), finish())[0], id: "prepended" }, ...run(later)]);
    await settled();
    expect(requests.map(({ reasoning }) => reasoning)).toEqual(["thinking R2", "thinking R3"]);

    store.observe("s", []);
    expect(requests[0].signal.aborted).toBe(true);
  });
});

describe("a valid name", () => {
  test.each([
    ["“Checking the totals.”", "Checking the totals"],
    ["「合計を確認しています」。", "合計を確認しています"],
    ["فحص الإجمالي", "فحص الإجمالي"],
    ["Reading package.json and user_id", "Reading package.json and user_id"],
    ["Porting C# to Node.js", "Porting C# to Node.js"],
    ["😀".repeat(79) + "a", "😀".repeat(79) + "a"],
  ])("%s is %s", (reply, name) => expect(validName(reply)).toBe(name));

  test.each([
    "",
    "...",
    "a".repeat(81),
    "One\nTwo",
    "**Bold**",
    "# Heading",
    "- Item",
    "Run `ls`",
    "[a](b)",
    "<b>x</b>",
    "_Slanted_",
    "rm -rf dist",
    "git status",
    "$ make",
    "cat a | less",
    '{"name":"x"}',
    "Title: Checking",
    "Checking totals. This is because of rounding",
    7,
  ])("%j is none", (reply) => expect(validName(reply)).toBeUndefined());
});

test("the namer without a model lifts only a title", () => {
  const lifted = [
    "**Checking totals**\n\nFirst…",
    "## Plan the fix\nNow",
    "**Reading `a.ts`**I should",
    "**Note** that this is prose",
    "No title",
  ];
  expect(lifted.map((reasoning) => nameFromTitle({ reasoning }))).toEqual([
    "Checking totals",
    "Plan the fix",
    "Reading a.ts",
    "",
    "",
  ]);
});
