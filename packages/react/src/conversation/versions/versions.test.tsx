import { createActivityStore } from "@stepfold/store";
import { render, screen } from "@testing-library/react";
import { StrictMode, useState } from "react";
import { expect, test, vi } from "vitest";
import { userEvent } from "vitest/browser";
import { Activity, ActivityProvider, AgentChat, Conversation } from "../../index.ts";
import {
  begin,
  finish,
  frames,
  naturally,
  part,
  say,
  texts,
  topOf,
  user,
} from "../../testing/page.tsx";

const button = (name, at = 0) => screen.getAllByRole("button", { name })[at];
const press = (name, at?) => naturally(() => userEvent.click(button(name, at), { force: true }));
const doubleClick = (name) => naturally(() => userEvent.dblClick(button(name)));

const turn = (id, more = {}, ...items) => ({
  id,
  status: "completed",
  items: [
    { type: "user", id: "u", text: `Ask ${id}` },
    ...items,
    { type: "text", id: "x", text: `Answer ${id}`, streaming: false },
  ],
  ...more,
});
const series = (name, length) => Array.from({ length }, (_, at) => turn(`${name}${at}`));
const refund = (status) => [
  { type: "tool", id: "c", callId: "c", name: "refund", status },
  { type: "approval", id: "r", requestId: "r", callId: "c", status: "allowed" },
];

const show = (page) =>
  render(
    <StrictMode>
      <div style={{ height: 400, width: 700 }}>{page}</div>
    </StrictMode>,
  );

/** A host with two versions after `before` turns. It answers a frame late, as a server would. */
function Host({ before, tails, draw }) {
  const [index, setIndex] = useState(1);
  const parting = turn(`v${index}`, { version: { index, count: 2 } });
  const turns = [...series("a", before), parting, ...series(`v${index}-`, tails[index])];
  return draw(turns, (change) => requestAnimationFrame(() => setIndex(change.index)));
}

test.each([
  ["a short conversation", 3, [8, 0]],
  ["a windowed one", 60, [50, 0]],
  ["one that becomes windowed", 20, [50, 0]],
])("the switcher keeps its place and the focus in %s", async (_name, before, tails) => {
  const draw = (turns, change) => (
    <Conversation sessionId="s" turns={turns} onVersionChange={change} />
  );
  show(<Host before={before} tails={tails} draw={draw} />);
  await frames();
  const top = topOf(part("versions"));

  for (const [name, position] of [
    ["Previous version", "1 / 2"],
    ["Next version", "2 / 2"],
  ]) {
    await press(name);
    await screen.findByText(position);
    await frames();
    expect(topOf(part("versions"))).toBeCloseTo(top, 0);
    expect(button(name)).toHaveFocus();
    expect(button(name)).toHaveAttribute("aria-disabled", "true");
  }
});

test("the focus follows the switcher in a host's own list", async () => {
  const draw = (turns, change) =>
    turns.map((each) => (
      <Activity key={each.id} sessionId="s" turn={each} onVersionChange={change} />
    ));
  show(<Host before={0} tails={[1, 0]} draw={draw} />);
  await press("Previous version");
  await screen.findByText("Answer v0-0");
  expect(button("Previous version")).toHaveFocus();
});

test.each([
  ["AgentChat", (props) => <AgentChat {...props} />],
  ["Conversation", (props) => <Conversation sessionId="s" {...props} />],
  [
    "a list of Activity",
    ({ turns, ...props }) => (
      <ActivityProvider>
        {turns.map((each) => (
          <Activity key={each.id} sessionId="s" turn={each} {...props} />
        ))}
      </ActivityProvider>
    ),
  ],
])("during a run the switcher of %s does nothing, and says why", async (_name, draw) => {
  const onVersionChange = vi.fn();
  const turns = [turn("a", { version: { index: 1, count: 2 } }), turn("b", { status: "running" })];
  show(draw({ turns, onVersionChange }));

  await press("Previous version");
  expect(part("versions")).toHaveTextContent("once the run has ended");
  expect(onVersionChange).not.toHaveBeenCalled();
});

test("a version that the host cannot show leaves the reason", async () => {
  const turns = [turn("a", { version: { index: 0, count: 2 } })];
  const onVersionChange = vi.fn(() => Promise.reject(new Error("Offline.")));
  show(<AgentChat turns={turns} onVersionChange={onVersionChange} />);

  await press("Next version");
  expect(await screen.findByRole("alert")).toHaveTextContent("Offline.");
  expect(onVersionChange).toHaveBeenCalledWith({ sessionId: "chat", turnId: "a", index: 1 });
});

test("a host that keeps no versions is not called until the user has read what would go", async () => {
  const onRetry = vi.fn();
  show(<AgentChat turns={[turn("a"), turn("b", {}, ...refund("succeeded"))]} onRetry={onRetry} />);

  await doubleClick("Retry from this message");
  expect(screen.getByRole("alertdialog")).toHaveAccessibleDescription(
    /The answer to this message.*1 later message.*1 tool call.*1 approval/,
  );
  await frames(3);
  expect(topOf(screen.getByRole("alertdialog"))).toBeGreaterThanOrEqual(topOf(part("viewport")));
  await userEvent.keyboard("{Escape}");
  expect(button("Retry from this message")).toHaveFocus();
  expect(onRetry).not.toHaveBeenCalled();

  await press("Retry from this message");
  await doubleClick("Retry anyway");
  expect(onRetry).toHaveBeenCalledOnce();
});

test("an edit is kept while the question is open, and after a No", async () => {
  const onEdit = vi.fn();
  show(<AgentChat turns={[turn("a")]} onEdit={onEdit} />);
  await press("Edit message");
  await userEvent.keyboard("!{Enter}{Enter}");
  expect(screen.getByDisplayValue("Ask a!")).toHaveFocus();
  expect(onEdit).not.toHaveBeenCalled();

  await press("Save and send");
  await press("Send anyway");
  expect(onEdit).toHaveBeenCalledExactlyOnceWith(expect.objectContaining({ text: "Ask a!" }));
});

test("nothing is asked where nothing is lost, and a double click retries once", async () => {
  const onRetry = vi.fn();
  const failed = { id: "b", status: "error", items: [{ type: "user", id: "u", text: "Go" }] };
  const view = show(<AgentChat turns={[failed]} onRetry={onRetry} />);
  await doubleClick("Retry from this message");
  view.unmount();

  show(<AgentChat turns={[turn("a")]} onRetry={onRetry} onVersionChange={() => {}} />);
  await doubleClick("Retry from this message");
  expect(onRetry.mock.calls.map(([{ turnId }]) => turnId)).toEqual(["b", "a"]);
});

test("a call that may have run is asked about, even where versions are kept", async () => {
  const onRetry = vi.fn();
  const turns = [turn("a", { status: "interrupted" }, ...refund("interrupted"))];
  show(<AgentChat turns={turns} onRetry={onRetry} onVersionChange={() => {}} />);

  await press("Retry from this message");
  expect(screen.getByRole("alertdialog")).toHaveTextContent("refund may have run already");
  expect(screen.getByRole("alertdialog")).not.toHaveTextContent("removes");
  expect(onRetry).not.toHaveBeenCalled();
});

test("Retry and an edit say why they cannot be sent", async () => {
  const handler = vi.fn();
  const props = { onRetry: handler, onEdit: handler, onVersionChange() {} };
  const view = render(<AgentChat turns={[turn("a", { status: "running" })]} {...props} />);
  await press("Retry from this message");
  expect(screen.getByRole("alert")).toHaveTextContent("still working");

  view.rerender(<AgentChat turns={[turn("a")]} {...props} />);
  await press("Edit message");
  await userEvent.clear(screen.getByDisplayValue("Ask a"));
  await userEvent.keyboard("{Enter}");
  expect(screen.getByRole("alert")).toHaveTextContent("cannot be empty");
  expect(handler).not.toHaveBeenCalled();
});

test("on the store, Retry and Edit make versions with no wiring, and a failure loses nothing", async () => {
  const store = createActivityStore();
  store.load("chat", [turn("a"), turn("b")]);
  let runs = 0;

  function run({ text }) {
    store.dispatch("chat", [begin(`run ${++runs}`), user(text), say("x", `Run ${runs}`), finish()]);
  }
  async function refuse({ turnId }) {
    store.dispatch("chat", { type: "turn-remove", turnId });
    await answers("Answer b");
    throw new Error("Offline.");
  }
  const onRetry = vi.fn(run).mockImplementationOnce(refuse);
  show(
    <ActivityProvider store={store}>
      <AgentChat onSend={run} onRetry={onRetry} onEdit={run} />
    </ActivityProvider>,
  );
  const answers = (...expected) => expect.poll(() => texts("answer")).toEqual(expected);

  await press("Retry from this message");
  expect(await screen.findByRole("alert")).toHaveTextContent("Offline.");
  await answers("Answer a", "Answer b");

  await press("Retry from this message");
  await answers("Run 1");
  expect(part("viewport")).toHaveFocus();
  await press("Edit message");
  await userEvent.keyboard("!{Enter}");
  await screen.findByText("3 / 3");

  await press("Previous version");
  await answers("Run 1");
  await userEvent.keyboard("{Enter}");
  await userEvent.type(screen.getByRole("textbox"), "More{Enter}");
  await answers("Answer a", "Answer b", "Run 3");
  expect(part("versions")).toHaveTextContent("1 / 3");
});

test("an earlier version that ended in an error offers Retry on its card", async () => {
  const store = createActivityStore();
  store.dispatch("chat", [begin("a"), user("Go"), finish("error")]);
  const onRetry = () => store.dispatch("chat", [say("x"), finish()]);
  show(
    <ActivityProvider store={store}>
      <AgentChat onRetry={onRetry} />
    </ActivityProvider>,
  );

  await press("Retry");
  await press("Previous version");
  await press("Retry");
  expect(await screen.findByText("3 / 3")).toBeVisible();
});
