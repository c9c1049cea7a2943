import { createActivityStore } from "@stepfold/store";
import { act, fireEvent, render, screen } from "@testing-library/react";
import { StrictMode } from "react";
import { expect, test, vi } from "vitest";
import { ActivityProvider, AgentChat, Composer } from "../../index.ts";
import { answer, ask, begin, finish, part, say, start, texts, user } from "../../testing/page.tsx";

const input = () => screen.getByRole("textbox", { name: "Message" });
const button = (name) => screen.getAllByRole("button", { name })[0];
const click = (name) => act(async () => void fireEvent.click(button(name)));

function enter(value, field = input()) {
  fireEvent.change(field, { target: { value } });
  return act(async () => void fireEvent.keyDown(field, { key: "Enter" }));
}

/** A chat on the store whose session "a" is in mid-run. Each message that is sent begins a run. */
async function mount(props = {}) {
  globalThis.IS_REACT_ACT_ENVIRONMENT = true;
  const store = createActivityStore();
  const sent = [];
  const files = [];
  store.load("a", [{ id: "t", status: "running", items: [] }]);

  const page = (sessionId) => (
    <StrictMode>
      <ActivityProvider store={store}>
        <AgentChat
          sessionId={sessionId}
          attachments={{}}
          onStop={() => store.dispatch(sessionId, finish("cancelled"))}
          onSend={(message) => {
            sent.push(`${sessionId}: ${message.text}`);
            files.push(...message.files);
            store.dispatch(sessionId, [begin(`t${sent.length}`), user(message.text)]);
          }}
          {...props}
        />
      </ActivityProvider>
    </StrictMode>
  );
  const view = render(page("a"), {
    wrapper: ({ children }) => <div style={{ height: 400 }}>{children}</div>,
  });

  return {
    sent,
    files,
    open: (sessionId) => act(async () => view.rerender(page(sessionId))),
    play: (...events) =>
      act(async () => {
        store.dispatch("a", events);
        await new Promise(requestAnimationFrame);
      }),
  };
}

test("messages written during a run leave one a run, in order, with their files", async () => {
  const { sent, files, play } = await mount();
  const file = new File(["x"], "cart.csv");
  fireEvent.change(document.querySelector("[type=file]"), { target: { files: [file] } });
  await enter("one");
  await enter("two");
  expect([texts("queued"), input().value, sent]).toEqual([["onecart.csv", "two"], "", []]);

  await play(finish());
  await play(say("x"));
  expect([sent, files]).toEqual([["a: one"], [file]]);
  await play(finish());
  await play(finish());
  expect([sent, part("queue")]).toEqual([["a: one", "a: two"], undefined]);
});

test("a run that is never drawn running still lets the next message go", async () => {
  const store = createActivityStore();
  const sent = [];
  const onSend = ({ text }) => {
    sent.push(text);
    store.dispatch("chat", [begin(text), user(text), finish()]);
  };
  store.load("chat", [{ id: "t", status: "running", items: [] }]);
  render(
    <ActivityProvider store={store}>
      <AgentChat onSend={onSend} />
    </ActivityProvider>,
  );
  await enter("one");
  await enter("two");
  await act(async () => store.dispatch("chat", finish()));
  expect(sent).toEqual(["one", "two"]);
});

test.each(["cancelled", "error", "interrupted", "rate-limited", "tool-denied"])(
  "after a run that ends %s, a message waits for one click",
  async (reason) => {
    const { sent, play } = await mount();
    await enter("one");
    await play(finish(reason));
    expect(part("queue")).toHaveTextContent("1 message waits for you");

    await enter("past it");
    await play(finish());
    expect(sent).toEqual(["a: past it"]);
    await click("Send now");
    expect(sent).toEqual(["a: past it", "a: one"]);
  },
);

test("a message that leaves by itself does not move what is being read", async () => {
  const { sent, play } = await mount();
  await play(say("x", "Line\n\n".repeat(60)));
  await enter("one");
  await play();
  part("viewport").scrollTop = 100;
  await play();

  await play(finish());
  await play();
  expect([sent, part("viewport").scrollTop]).toEqual([["a: one"], 100]);
});

test("a run that waits for an approval is not complete", async () => {
  const { sent, play } = await mount();
  await enter("one");
  await play(start("c"), ask("r", "c"), finish());
  expect(sent).toEqual([]);
  await play(answer("r", "denied"), begin("t"), say("x"), finish());
  expect(sent).toEqual(["a: one"]);
});

test("a message can be removed, and is not sent while it is being edited", async () => {
  const { sent, play } = await mount();
  await enter("one");
  await enter("two");
  await click("Remove queued message");
  expect(input()).toHaveFocus();
  await click("Edit queued message");
  await play(finish());
  expect(sent).toEqual([]);

  await enter(" ", document.activeElement);
  expect(screen.getByRole("alert")).toHaveTextContent("Write a message first.");
  await enter("two, better", document.activeElement);
  expect(sent).toEqual(["a: two, better"]);
});

test.each([
  ["completed", ["a: one"]],
  ["error", []],
])("a queue stays with its session, whose run ends %s off screen", async (reason, expected) => {
  const { sent, play, open } = await mount();
  await enter("one");
  await open("b");
  await play(finish(reason));
  expect([sent, part("queue")]).toEqual([[], undefined]);

  await open("a");
  expect([sent, texts("queued").length]).toEqual([expected, 1 - expected.length]);
});

test("a message that the host refuses comes back first, with the reason, and holds the rest", async () => {
  const onSend = vi.fn(() => Promise.reject(new Error("Offline.")));
  const { play } = await mount({ onSend });
  await enter("one");
  await enter("two");
  await play(finish());
  expect(texts("queued")).toEqual(["oneSend nowNot sent. Offline.", "twoSend now"]);
  expect(onSend).toHaveBeenCalledOnce();
});

test("a local command runs at once, and `sendsWhileBusy` queues nothing", async () => {
  const run = vi.fn();
  const { sent } = await mount({ sendsWhileBusy: true, commands: [{ name: "go", run }] });
  await enter("/go now");
  await enter("one");
  expect([run.mock.calls, sent, part("queue")]).toEqual([[["now"]], ["a: one"], undefined]);
});

test("a turn that waits for a tool in the page is stopped through onStop", async () => {
  const onStop = vi.fn();
  const { play } = await mount({ onStop, onApproval() {} });
  await play(start("c", { status: "pending" }), finish());
  expect(part("turn").dataset.status).toBe("waiting");
  await click("Stop");
  expect(onStop).toHaveBeenCalledOnce();
});

test("a composer alone sends when its status turns idle, unless Stop was pressed", async () => {
  const onSend = vi.fn();
  const page = (status) => <Composer status={status} onSend={onSend} onStop={() => {}} />;
  const view = render(page("thinking"));
  const show = (status) => act(async () => view.rerender(page(status)));

  await enter("one");
  fireEvent.change(input(), { target: { value: "two" } });
  await click("Queue message");
  await show("idle");
  await show("thinking");
  await click("Stop");
  await show("idle");
  expect(onSend.mock.calls).toEqual([[{ text: "one", files: [] }]]);

  await click("Send");
  expect(part("composer")).toHaveTextContent("Write a message first.");
});
