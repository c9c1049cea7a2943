import { createActivityStore, nameFromTitle } from "@stepfold/store";
import { act, render, screen, within } from "@testing-library/react";
import { renderToString } from "react-dom/server";
import { afterEach, describe, expect, test, vi } from "vitest";
import { userEvent } from "vitest/browser";
import { Activity, ActivityProvider, Conversation } from "../../index.ts";
import { turnOf } from "../../testing/sample-run.ts";
import { showDecisions } from "./show-decisions.ts";
import { timeSpans } from "./time-spans.ts";

const ANSWER = "Done:  *two*\r\n\tfiles\n";

const work = [
  { type: "user", id: "u", text: "Tidy up", at: 0 },
  { type: "reasoning-delta", id: "r", delta: "**Sorting files**\n\nPrivate musing", at: 0 },
  { type: "tool-start", callId: "a", name: "Bash", input: { command: "ls" }, at: 1000 },
  { type: "tool-start", callId: "b", name: "Read", rationale: "To see it", at: 1500 },
  { type: "tool-end", callId: "a", output: "a.txt", at: 2000 },
  { type: "tool-end", callId: "b", error: "No such file", at: 3000 },
];
const end = (reason) => ({ type: "turn-end", reason, at: 4000 });
const finished = turnOf([
  ...work,
  { type: "usage", inputTokens: 14_000, outputTokens: 200, cost: 0.04 },
  { type: "text-delta", id: "t", delta: ANSWER },
  end("completed"),
]);

const page = (turn, options = {}) => (
  <ActivityProvider {...options}>
    <Activity sessionId="s" turn={turn} />
  </ActivityProvider>
);
const footer = () => document.querySelector('[data-sf="footer"]');
const press = (name) => userEvent.click(screen.getByRole("button", { name }));
const summary = () => screen.findByRole("group", { name: "Run summary" }, { timeout: 20_000 });

afterEach(() => vi.restoreAllMocks());

describe("the footer", () => {
  test("gives the figures, and copies the answer's source", async () => {
    const copy = vi.spyOn(navigator.clipboard, "writeText").mockResolvedValue();
    render(page(finished));

    expect(footer().textContent).toBe("4.0s · 2 tool calls · 14.2K tokens · $0.04");
    await press("Copy answer");
    expect(copy).toHaveBeenCalledWith(ANSWER);
  });

  test.each([
    ["timeout", "4.0s · 2 tool calls · Timed Out"],
    ["cancelled", "4.0s · 2 tool calls"],
  ])("of a turn that ended as %s reads %j", (reason, text) => {
    render(page(turnOf([...work, end(reason)])));
    expect(footer().textContent).toBe(text);
    expect(screen.queryByRole("button", { name: "Copy answer" })).toBeNull();
  });

  test("is under a running turn only where there is progress to show", async () => {
    const { rerender } = render(page(turnOf(work)));
    expect(footer()).toBeNull();

    rerender(page(turnOf([...work, { type: "iteration", count: 2, maxIterations: 8 }])));
    await press("Run summary");
    expect(within(await summary()).getByRole("progressbar")).toHaveAttribute("value", "25");
  });
});

describe("the summary", () => {
  test("counts the cache in the total, and gives no figure twice", async () => {
    const usage = {
      type: "usage",
      outputTokens: 128,
      cacheReadTokens: 12_450_000,
      cacheWriteTokens: 250_000,
    };
    const calls = ["a", "b", "c"].map((callId) => ({ type: "tool-end", callId, name: "ls" }));
    const turn = turnOf([...calls, usage, end("completed")]);
    render(page({ ...turn, startedAt: 0, endedAt: 45.5 * 60_000 }));
    expect(footer().textContent).toBe("45 min · 3 tool calls · 12.7M tokens, 98% from cache");

    await press("Run summary");
    const panel = await summary();
    const figures = [...panel.querySelectorAll("dd")].map((each) => each.textContent);
    expect(figures).toEqual([...new Set(figures)]);
    expect(figures).toEqual(expect.arrayContaining(["45 min", "3", "12,700,128"]));
    expect(panel.querySelector("[data-sf=narrative]")).not.toHaveTextContent(/45 min|tool calls/);
  });

  test("holds the narrative, the figures and each decision, and no reasoning", async () => {
    const copy = vi.spyOn(navigator.clipboard, "writeText").mockResolvedValue();
    render(page(finished));
    await press("Run summary");
    const panel = await summary();

    expect(panel).toHaveTextContent("The user asked: “Tidy up”.");
    expect(panel).toHaveTextContent("Success rate50%");
    expect(panel).not.toHaveTextContent("musing");

    const [first, second] = within(panel).getAllByRole("listitem");
    expect(first).toHaveTextContent("No rationale was given");
    expect(second).toHaveTextContent(/To see it.*Reason from the host.*failed · No such file/);
    await userEvent.click(within(first).getByRole("button"));
    expect(first).toHaveTextContent('"command": "ls"');

    await press("Copy turn as Markdown");
    expect(copy.mock.calls[0][0]).toMatch(/Tidy up[^]*Tool: Bash[^]*Done/);
    expect(copy.mock.calls[0][0]).not.toContain("musing");
  });

  test("opens by itself with `debug`, takes the host's narrative, and can be closed", async () => {
    const labels = { summary: { narrative: () => "My own words" } };
    render(page(finished, { debug: true, labels }));
    expect(await summary()).toHaveTextContent("My own words");

    await press("Run summary");
    expect(screen.queryByRole("group", { name: "Run summary" })).toBeNull();
  });

  test("leaves only its footer on the server", () => {
    const html = renderToString(page(finished, { debug: true }));
    expect(html).toContain("14.2K tokens");
    expect(html).not.toContain('data-sf="summary"');
  });

  test("opens for /reasoning, which explains a bad argument", async () => {
    const store = createActivityStore();
    expect(showDecisions(store, "s", "")).toBe("There are no turns yet.");

    const chat = { ...turnOf([{ type: "text-delta", delta: "Hi" }, end("completed")]), id: "chat" };
    store.load("s", [finished, chat]);
    render(
      <ActivityProvider store={store}>
        <Conversation sessionId="s" style={{ height: 700 }} />
      </ActivityProvider>,
    );

    expect(showDecisions(store, "s", "3")).toContain("only 2 turns");
    act(() => void showDecisions(store, "s", " "));
    expect(await summary()).toHaveTextContent("Tidy up");

    act(() => void showDecisions(store, "s", "all"));
    expect(screen.getAllByRole("group", { name: "Run summary" })).toHaveLength(2);
  });
});

test("the waterfall sets concurrent calls side by side, and counts waiting apart", () => {
  const { tracks } = timeSpans(
    turnOf([
      ...work,
      { type: "tool-start", callId: "c", name: "Bash", at: 3000 },
      { type: "approval-request", requestId: "q", callId: "c", at: 3000 },
      { type: "approval-end", requestId: "q", status: "allowed", at: 8000 },
      { type: "tool-end", callId: "c", at: 8500 },
      { type: "tool-start", callId: "d", name: "Bash", at: 9000 },
      { type: "tool-end", callId: "d", status: "denied", at: 10_000 },
    ]),
  );
  expect(tracks.map(({ activity, lanes, totalMs }) => [activity, lanes.length, totalMs])).toEqual([
    ["thinking", 1, 1000],
    ["tool", 2, 2500],
    ["approval", 1, 6000],
  ]);
});

test.each(["topics", "flat", "steps"])("`hideReasoning` keeps names in %s", (layout) => {
  const store = createActivityStore({ nameHistory: nameFromTitle });
  const options = { store, layout, defaultOpen: () => true };

  const { container, rerender } = render(page(finished, options));
  expect(container).toHaveTextContent("Private musing");

  rerender(page(finished, { ...options, hideReasoning: true }));
  expect(container).toHaveTextContent("Sorting files");
  expect(container).not.toHaveTextContent("Private musing");
  expect(container).not.toHaveTextContent("not available");
  expect(container.textContent.includes("Reasoning is hidden")).toBe(layout !== "topics");
});
