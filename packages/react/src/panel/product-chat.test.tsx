import { createActivityStore } from "@stepfold/store";
import { render, screen } from "@testing-library/react";
import { StrictMode, useState } from "react";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { userEvent } from "vitest/browser";
import { SessionProvider, TurnProvider, useFeedback } from "../headless/index.ts";
import { ActivityProvider, AgentChat, ThreadList } from "../index.ts";
import {
  ask,
  start,
  turnOf,
  begin,
  finish,
  frames,
  mount,
  naturally,
  part,
  parts,
  say,
} from "../testing/page.tsx";

const button = (name) => screen.queryByRole("button", { name });
const alert = () => screen.queryByRole("alert")?.textContent;
const keys = (typed) => naturally(() => userEvent.keyboard(typed));

async function press(name) {
  const found = await screen.findByRole("button", { name }, { timeout: 20_000 });
  await naturally(() => found.click());
}

function show(props, store = createActivityStore()) {
  const { unmount } = render(
    <StrictMode>
      <ActivityProvider store={store}>
        <AgentChat sessionId="s" style={{ height: 500 }} {...props} />
      </ActivityProvider>
    </StrictMode>,
  );
  return { store, unmount };
}

test.each([
  ["Waiting for approval", "waiting", [start("a"), ask("q", "a"), finish()]],
  [
    "Waiting",
    "waiting",
    [ask("q", undefined, { questions: [{ id: "1", text: "Which?" }] }), finish()],
  ],
  ["Waiting", "waiting", [start("a", { status: "pending" }), finish()]],
  ["Interrupted", "idle", [start("a"), finish("interrupted")]],
  ["Token Limit Reached", "idle", [say("So"), finish("max-tokens")]],
  ["Rate Limited", "error", [finish("rate-limited")]],
  ["Idle", "idle", [start("a"), finish("cancelled")]],
])("the status line says %s, as %s", (word, status, events) => {
  show({ turns: [turnOf(...events)] });
  expect([part("chat-status").textContent, part("chat-status").dataset.status]).toEqual([
    word,
    status,
  ]);
});

describe("feedback", () => {
  const answer = { type: "text", id: "a", text: "So", streaming: false };
  const turns = [{ id: "t", status: "completed", items: [answer] }];
  const pressed = () => parts("feedback").map(({ ariaPressed }) => ariaPressed === "true");

  test("is changed and withdrawn in order, and comes back after a reload", async () => {
    const options = { storage: localStorage, storagePrefix: "feedback" };
    onTestFinished(() => createActivityStore(options).deleteAllSessions());
    const slow = Promise.withResolvers();
    const onFeedback = vi.fn().mockReturnValueOnce(slow.promise);
    let page = show({ turns, onFeedback }, createActivityStore(options));

    async function reload() {
      await page.store.flush();
      page.unmount();
      const store = createActivityStore(options);
      await store.restore("s");
      page = show({ turns, onFeedback }, store);
    }

    await press("Good answer");
    await press("Bad answer");
    await expect.poll(pressed).toEqual([false, true]);
    expect(onFeedback.mock.calls).toEqual([
      [{ sessionId: "s", turnId: "t", messageId: "a", rating: "up" }],
    ]);

    slow.resolve();
    await expect.poll(() => onFeedback.mock.calls.length).toBe(2);
    await reload();
    await expect.poll(pressed).toEqual([false, true]);

    await press("Bad answer");
    await expect.poll(() => onFeedback.mock.lastCall[0].rating).toBeNull();
    await reload();
    await expect.poll(pressed).toEqual([false, false]);
  });

  test("is given by a host's own button, which is told when nothing takes it", async () => {
    function Star() {
      const { rating, rate } = useFeedback("a");
      return rate && <button onClick={() => rate("up")}>{rating ?? "Rate"}</button>;
    }
    const page = (onFeedback) => (
      <SessionProvider sessionId="s" turns={turns} onFeedback={onFeedback}>
        <TurnProvider turn={turns[0]}>
          <Star />
        </TurnProvider>
      </SessionProvider>
    );
    const { rerender } = render(page());
    expect(button("Rate")).toBeNull();

    const onFeedback = vi.fn();
    rerender(page(onFeedback));
    await press("Rate");
    await expect.poll(() => button("up")).not.toBeNull();
    expect(onFeedback.mock.calls).toEqual([
      [{ sessionId: "s", turnId: "t", messageId: "a", rating: "up" }],
    ]);
  });

  test("that fails is told, also to a user who had left, and the earlier rating stands", async () => {
    const slow = Promise.withResolvers();
    const onFeedback = vi.fn().mockReturnValueOnce(undefined).mockReturnValueOnce(slow.promise);
    const { store, unmount } = show({ turns, onFeedback });
    await press("Good answer");
    await press("Bad answer");
    await expect.poll(() => onFeedback.mock.calls.length).toBe(2);

    unmount();
    slow.reject(new Error("Offline"));
    show({ turns, onFeedback }, store);
    await expect.poll(alert).toContain("could not be sent");
    expect(pressed()).toEqual([true, false]);

    await press("Bad answer");
    await expect.poll(alert).toBeUndefined();
  });

  test("that arrives after its session was deleted does not bring it back", async () => {
    const slow = Promise.withResolvers();
    const onFeedback = vi.fn(() => slow.promise);
    const store = createActivityStore({ storage: localStorage, storagePrefix: "deleted" });
    onTestFinished(() => store.deleteAllSessions());
    const { unmount } = show({ turns, onFeedback }, store);
    await press("Good answer");
    unmount();
    await store.deleteSession("s");

    slow.resolve();
    await frames(1);
    await store.flush();
    expect(await store.listSessions()).toEqual([]);
  });

  test("is offered only where the host takes it", () => {
    show({ turns });
    expect(pressed()).toEqual([]);
  });
});

test("a suggestion is sent once, again after a failure, and follow-ups wait for an answer", async () => {
  const onSend = vi.fn().mockRejectedValueOnce(new Error("Offline"));
  const { store } = show({
    onSend,
    suggestions: [{ label: "Track", text: "Track my order" }, "Refund"],
    followUps: ({ id }) => [`More on ${id}`],
  });
  await press("Track");
  await expect.poll(alert).toBe("Not sent. Offline");

  button("Track").focus();
  for (const name of ["Track", "Track", "Refund"]) button(name).click();
  expect(onSend.mock.calls.slice(1)).toEqual([[{ text: "Track my order", files: [] }]]);

  store.dispatch("s", [begin("1"), say("a")]);
  await expect.poll(() => part("suggestions")).toBeUndefined();
  expect(part("viewport")).toHaveFocus();

  store.dispatch("s", finish());
  await press("More on 1");
  expect(onSend).toHaveBeenLastCalledWith({ text: "More on 1", files: [] });
});

test("a source that arrives late links its number, and deltas leave the link alone", async () => {
  const { send } = mount();
  const delta = (text) => ({ type: "text-delta", id: "a", delta: text });
  const source = { type: "source", id: "x", url: "https://a.test/" };
  await send(delta("It is so [1].\n\nAnd"));
  expect(part("citation")).toBeUndefined();

  await send({ type: "upsert", item: source });
  const link = screen.getByRole("link", { name: "[1]" });
  await send(delta(" more"));
  expect(link).toBeInTheDocument();
  expect(part("answer")).toHaveTextContent("It is so [1].");
});

test("an attached picture has a thumbnail until it is removed, and a broken one has an icon", async () => {
  const canvas = new OffscreenCanvas(4, 4);
  canvas.getContext("2d");
  const files = [
    new File([await canvas.convertToBlob()], "a.png", { type: "image/png" }),
    new File(["no picture"], "b.png", { type: "image/png" }),
  ];
  const [made, released] = [vi.spyOn(URL, "createObjectURL"), vi.spyOn(URL, "revokeObjectURL")];
  onTestFinished(() => void vi.restoreAllMocks());
  show({ attachments: {} });

  const picker = document.querySelector("input[type=file]");
  const transfer = new DataTransfer();
  for (const file of files) transfer.items.add(file);
  picker.files = transfer.files;
  await naturally(() => picker.dispatchEvent(new Event("change", { bubbles: true })));
  await expect.poll(() => parts("thumbnail").map(({ naturalWidth }) => naturalWidth)).toEqual([4]);

  await press("Remove a.png");
  await expect.poll(() => parts("thumbnail")).toEqual([]);
  expect(new Set(released.mock.calls.flat())).toEqual(
    new Set(made.mock.results.map(({ value }) => value)),
  );
});

describe("a thread list", () => {
  function Host(props) {
    const [threads, setThreads] = useState([
      { id: "a", title: "Alpha", status: "waiting" },
      { id: "b", title: "Beta", status: "unknown" },
      { id: "c", title: " ", status: "timeout" },
    ]);
    return (
      <ThreadList
        threads={threads}
        currentId="b"
        onRename={(id, title) =>
          setThreads(threads.map((each) => (each.id === id ? { ...each, title } : each)))
        }
        onDelete={(id) => setThreads(threads.filter((each) => each.id !== id))}
        {...props}
      />
    );
  }
  const rows = () => parts("thread").map(({ textContent }) => textContent.trim());

  test("is worked by keyboard, and never drops the focus", async () => {
    const onSelect = vi.fn();
    render(<Host onSelect={onSelect} />);
    expect(rows()).toEqual(["Alpha Needs you", "Beta", "Untitled Timed Out"]);

    button("Beta").focus();
    await keys("{ArrowUp}{Enter}{F2}No{Escape}{ArrowDown}{F2} New {Enter}");
    expect(rows().slice(0, 2)).toEqual(["Alpha Needs you", "New"]);
    expect(onSelect.mock.calls).toEqual([["a"]]);

    await keys("{Delete}{Enter}{Delete}{Escape}");
    expect(button("New")).toHaveFocus();
    await keys("{Delete}{Tab}{Enter}");
    expect(rows()).toHaveLength(2);
    expect(button(/^Untitled/)).toHaveFocus();
  });

  test("tells of a title that the host refuses, and keeps it for the next attempt", async () => {
    const onRename = vi.fn().mockRejectedValue(new Error("Offline"));
    render(<Host onRename={onRename} />);
    await press("Rename Beta");
    await keys("New{Enter}");
    await expect.poll(alert).toBe("That did not work. Offline");
    expect(onRename.mock.calls).toEqual([["b", "New"]]);

    await press("Rename Beta");
    expect(screen.getByRole("textbox")).toHaveValue("New");
  });
});
