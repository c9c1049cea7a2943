import { createActivityStore, createIndexedDbStorage } from "@stepfold/store";
import { act, cleanup, fireEvent, render, screen } from "@testing-library/react";
import { StrictMode } from "react";
import { afterEach, expect, test, vi } from "vitest";
import { AgentChat } from "../chat/agent-chat.tsx";
import { ActivityProvider } from "../../headless/provider/activity-provider.tsx";

const input = () => screen.getByRole("textbox", { name: "Message" });
const write = (value, field = input()) => fireEvent.change(field, { target: { value } });
const click = (name) => fireEvent.click(screen.getByRole("button", { name }));

const turns = [{ id: "t", status: "completed", items: [{ type: "user", id: "u", text: "Old" }] }];

function mount(props = {}, store = createActivityStore()) {
  const page = (sessionId) => (
    <StrictMode>
      <ActivityProvider store={store}>
        <AgentChat sessionId={sessionId} {...props} />
      </ActivityProvider>
    </StrictMode>
  );
  const view = render(page("a"));
  return { store, open: (sessionId) => view.rerender(page(sessionId)) };
}

function failsLater() {
  const { promise, reject } = Promise.withResolvers();
  return { handler: () => promise, fail: () => act(async () => reject(new Error("Offline."))) };
}

afterEach(() => {
  localStorage.clear();
  sessionStorage.clear();
  vi.restoreAllMocks();
});

test("deleting a session drops its draft and its files, and no other's", async () => {
  const { store, open } = mount({ attachments: {} });
  write("Private");
  const files = [new File(["x"], "notes.txt")];
  fireEvent.change(document.querySelector("input[type=file]"), { target: { files } });
  expect(screen.getByText("notes.txt")).toBeVisible();
  open("b");
  write("Kept");

  await act(() => store.deleteSession("a"));
  expect(input()).toHaveValue("Kept");
  open("a");
  expect(input()).toHaveValue("");
  expect(screen.queryByText("notes.txt")).toBeNull();
});

test("a deleted session on screen is cleared, and takes a new draft", async () => {
  const { store } = mount();
  write("Private");
  await act(() => store.deleteSession("a"));
  expect(input()).toHaveValue("");

  write("Afresh");
  expect(input()).toHaveValue("Afresh");
});

test("deleting all sessions drops the drafts of those that have no turns", async () => {
  const { store, open } = mount();
  write("One");
  open("b");
  write("Two");

  await act(() => store.deleteAllSessions());
  expect(input()).toHaveValue("");
  open("a");
  expect(input()).toHaveValue("");
});

test("a session that another tab has deleted loses its draft", async () => {
  const store = createActivityStore({ storage: localStorage });
  store.load("a", turns);
  await store.flush();
  mount({}, store);
  write("Private");

  await createActivityStore({ storage: localStorage }).deleteSession("a");
  await act(async () => {
    store.dispatch("a", { type: "user", id: "next", text: "More" });
    await store.flush();
  });
  expect(input()).toHaveValue("");
});

test("a send that fails after the deletion does not bring its message back", async () => {
  const { handler, fail } = failsLater();
  const { store } = mount({ onSend: handler });
  write("Private");
  click("Send");

  await act(() => store.deleteSession("a"));
  await fail();
  expect(input()).toHaveValue("");
});

test("the edit of a message goes with its session, and a late failure does not reopen it", async () => {
  const { handler, fail } = failsLater();
  const { store } = mount({ turns, onEdit: handler });
  const editor = () => screen.queryByRole("textbox", { name: "Edited message" });

  click("Edit message");
  write("Private", editor());
  await act(() => store.deleteSession("a"));
  expect(editor()).toBeNull();

  click("Edit message");
  click("Save and send");
  await act(() => store.deleteSession("a"));
  await fail();
  expect(editor()).toBeNull();
});

const attach = (name) =>
  fireEvent.change(document.querySelector("input[type=file]"), {
    target: { files: [new File(["x"], name)] },
  });

test.each([
  ["localStorage", () => localStorage],
  ["IndexedDB", () => createIndexedDbStorage("drafts-test")],
])(
  "the text, an open edit and the queue come back from %s, until the session is deleted",
  async (_name, storage) => {
    const onSend = vi.fn();
    const props = { turns, onSend, onEdit() {}, attachments: {} };
    const first = mount(
      { ...props, status: "thinking" },
      createActivityStore({ storage: storage() }),
    );
    attach("cart.csv");
    write("Queued");
    fireEvent.keyDown(input(), { key: "Enter" });
    attach("notes.txt");
    write("Half a thought");
    click("Edit message");
    write("Older", screen.getByDisplayValue("Old"));
    await act(() => first.store.restore("a"));
    await first.store.flush();
    cleanup();

    const { store, open } = mount(props, createActivityStore({ storage: storage() }));
    await screen.findByDisplayValue("Half a thought");
    expect(screen.getByDisplayValue("Older")).toBeVisible();
    expect(screen.getByText("notes.txt was not saved. Attach it again.")).toBeVisible();
    expect(screen.getByRole("listitem")).toHaveTextContent("QueuedSend nowcart.csv was not saved");
    expect(onSend).not.toHaveBeenCalled();
    attach("notes.txt");
    expect(screen.queryByText(/notes.txt was not/)).toBeNull();

    open("b");
    expect(input()).toHaveValue("");
    await act(() => store.deleteSession("a"));
    await store.flush();
    expect(await createActivityStore({ storage: storage() }).listSessions()).toEqual([]);
  },
);

test("a saved draft goes ahead of what is typed while it is read, and a sent one is gone at once", async () => {
  const key = "stepfold:a:draft:prompt";
  localStorage.setItem(key, JSON.stringify({ format: 2, value: { text: "Saved", files: [7] } }));
  mount({ onSend() {} }, createActivityStore({ storage: localStorage }));
  write("Typed");
  await expect.poll(() => input().value).toBe("Saved\n\nTyped");

  click("Send");
  expect(localStorage.getItem(key)).toBeNull();
});

test.each([
  ["a reload of the same session", "a", "a", "reload", "Half a thought"],
  ["another session", "a", "b", "reload", ""],
  ["a new visit", "a", "a", "navigate", ""],
  ["a chat that has no id", undefined, undefined, "reload", ""],
])(
  "with no store, a draft is shown to no one but its own page: %s",
  (_name, from, to, type, expected) => {
    render(<AgentChat sessionId={from} />);
    write("Half a thought");
    expect(sessionStorage).toHaveLength(0);
    fireEvent(window, new Event("pagehide"));
    cleanup();

    vi.spyOn(performance, "getEntriesByType").mockReturnValue([{ toJSON: () => ({ type }) }]);
    vi.spyOn(performance, "now").mockReturnValue(500);
    render(<AgentChat sessionId={to} />, { wrapper: StrictMode });
    expect(input()).toHaveValue(expected);
    expect(sessionStorage).toHaveLength(from === to ? 0 : 1);
  },
);
