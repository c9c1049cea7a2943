import { render, screen, waitFor } from "@testing-library/react";
import { StrictMode } from "react";
import { renderToString } from "react-dom/server";
import { expect, test, vi } from "vitest";
import { userEvent } from "vitest/browser";
import { ActivityProvider } from "../../headless/provider/activity-provider.tsx";
import { AgentChat } from "./agent-chat.tsx";
import { help, messages, request } from "./stories/sample-model.ts";

const part = (name) => document.querySelector(`[data-sf="${name}"]`);
const input = () => screen.getByRole("textbox", { name: "Message" });
const user = (text, id?) => ({ type: "user", text, id });

function natural() {
  globalThis.IS_REACT_ACT_ENVIRONMENT = false;
  return userEvent;
}

const click = (name) => natural().click(screen.getByRole("button", { name }));

/** Every frame goes through JSON, as it would from a backend. */
function mount(model, props = {}, provider?) {
  const page = (frame) => {
    const chat = <AgentChat model={JSON.parse(JSON.stringify(frame))} {...props} />;
    return (
      <StrictMode>
        <div style={{ height: 500 }}>
          {provider ? <ActivityProvider {...provider}>{chat}</ActivityProvider> : chat}
        </div>
      </StrictMode>
    );
  };
  const view = render(page(model));
  return (frame) => view.rerender(page(frame));
}

test("a hidden panel renders nothing, and comes back with its draft", async () => {
  const show = mount({ messages });
  await natural().fill(input(), "Half a thought");
  show({ messages, visible: false });
  await waitFor(() => expect(document.querySelector(".sf")).toBeNull());

  show({ messages });
  await waitFor(() => expect(input()).toHaveValue("Half a thought"));
});

test("a delta does not draw the composer again, and it sends to the latest handler", async () => {
  const Composer = vi.fn(({ Default, ...props }) => <Default {...props} />);
  const components = { Composer };
  const sent = [];
  const page = (text) => (
    <ActivityProvider components={components}>
      <AgentChat
        turns={[
          { id: "1", status: "running", items: [{ type: "text", id: "a", text, streaming: true }] },
        ]}
        sendsWhileBusy
        onSend={(message) => sent.push([text, message.text])}
      />
    </ActivityProvider>
  );

  const view = render(page("One"));
  Composer.mockClear();
  view.rerender(page("One two"));
  expect(part("answer")).toHaveTextContent("One two");
  expect(Composer).not.toHaveBeenCalled();

  await natural().type(input(), "Hi{Enter}");
  expect(sent).toEqual([["One two", "Hi"]]);
});

test("a fresh frame re-renders only the message that changed", async () => {
  const drawn = [];
  const Markdown = ({ text }) => (drawn.push(text), (<p>{text}</p>));
  const frame = (text) => ({
    status: "thinking",
    messages: [
      user("a", 1),
      { type: "assistant", text: "b" },
      user("c"),
      { type: "assistant", text },
    ],
  });
  const show = mount(frame("d"), { onEdit() {} }, { components: { Markdown } });
  await screen.findByText("d");

  drawn.length = 0;
  show(frame("de"));
  await screen.findByText("de");
  expect(new Set(drawn)).toEqual(new Set(["de"]));
});

test("the user's choice outranks the collapsed hint, also without an id", async () => {
  const thinking = (text) => [user("a"), { type: "thinking", text, collapsed: false }];
  const show = mount({ status: "thinking", messages: thinking("Hm") });
  expect(screen.getByText("Hm")).toBeVisible();

  await click(/Thinking/);
  show({ messages: [{ type: "system", text: "Earlier" }, ...thinking("Hmm")] });
  await screen.findByText("Earlier");
  expect(part("topic").dataset.state).toBe("closed");
});

test("styled lines keep their style, follow the link rule, and hide a secret that spans runs", async () => {
  const lines = [
    [{ text: "red", foreground: [200, 0, 0], background: [1, 2, 3], flags: 7 }],
    [
      { text: "bad", flags: 8, url: "javascript:void 0" },
      { text: "good", flags: 8, url: "https://example.com/" },
    ],
    [{ text: "API_KEY=" }, { text: "abcd1234efgh5678", flags: 1 }],
  ];
  mount({ messages: [{ type: "styled-tool", name: "probe", status: "succeeded", lines }] });
  await click(/Probe.*probe/);

  expect(screen.getByText("red")).toHaveStyle({
    color: "rgb(200, 0, 0)",
    backgroundColor: "rgb(1, 2, 3)",
    fontWeight: "700",
    fontStyle: "italic",
    textDecorationLine: "underline",
  });
  expect(screen.getAllByRole("link").map(({ textContent }) => textContent)).toEqual(["good"]);
  expect(part("styled")).toHaveTextContent("API_KEY=");
  expect(document.body).not.toHaveTextContent("abcd1234");
});

test("the model's banner, completion, help and mode are shown, and ask the host for changes", async () => {
  const handlers = {
    onCompletionChange: vi.fn(),
    onPromptChange: vi.fn(),
    onHelpClose: vi.fn(),
    onApproval: vi.fn(),
  };
  const completion = {
    kind: "mention",
    candidates: [{ value: "a" }, { value: "b" }],
    selected: 1,
    anchor: { line: 1, column: 0 },
  };
  const prompt = { text: "x\n@", cursor: { line: 1, column: 1 }, mode: "insert" };
  const waiting = {
    messages: request,
    status: "waiting",
    pendingApproval: { toolName: "edit", summary: "Round once" },
  };
  const show = mount({ ...waiting, prompt, completion, help, modelName: "m" }, handlers);
  expect(part("chat-status")).toHaveTextContent("InsertLn 2/2, Col 2 · mWaiting");

  input().focus();
  await natural().keyboard("{ArrowDown}{Escape}{Enter}");
  expect(handlers.onCompletionChange.mock.calls.map(([next]) => next?.selected)).toEqual([
    0,
    undefined,
    undefined,
  ]);
  expect(handlers.onPromptChange).toHaveBeenLastCalledWith({
    text: "x\n@b ",
    cursor: { line: 1, column: 3 },
  });
  expect(handlers.onHelpClose).not.toHaveBeenCalled();
  await click("Close help");
  expect(handlers.onHelpClose).toHaveBeenCalledOnce();

  show(waiting);
  await natural().click(part("chat-banner").querySelector("button"));
  expect(part("approval")).toContainElement(document.activeElement);
  await waitFor(() => expect(part("diff")).toHaveTextContent("return roundCents(sum(lines));"), {
    timeout: 20_000,
  });
});

test("an edit that the host refuses is kept, and retry names its message", async () => {
  const onRetry = vi.fn();
  mount(
    { messages: [user("Old", 7)] },
    { onRetry, onEdit: () => Promise.reject(new Error("Locked.")) },
  );
  await click("Retry from this message");
  expect(onRetry).toHaveBeenCalledWith({
    sessionId: "chat",
    turnId: "7",
    messageId: "7",
    text: "Old",
  });

  await click("Edit message");
  await userEvent.keyboard("er{Enter}");
  expect(await screen.findByRole("alert")).toHaveTextContent("Locked.");
  await natural().click(screen.getByDisplayValue("Older"));
  await userEvent.keyboard("{Escape}");
  expect(screen.getByRole("button", { name: "Edit message" })).toHaveFocus();
});

test.each(["{Escape}", "{Enter}"])("%s closes an editor that has only just opened", async (key) => {
  mount({ messages: [user("Old", 7)] }, { onEdit() {} });
  await click("Edit message");
  // Focus leaves and returns, after which React reports the selection with the next key.
  document.activeElement.blur();
  screen.getByDisplayValue("Old").focus();
  await userEvent.keyboard(key);
  expect(part("message-editor")).toBeNull();
});

test("sending brings the conversation to its end", async () => {
  mount(
    { messages: Array.from({ length: 30 }, (_, id) => user(`Message ${id}`, id)) },
    { onSend() {} },
  );
  await natural().wheel(part("viewport"), { delta: { y: -600 } });
  await screen.findByRole("button", { name: /latest/ });

  await userEvent.type(input(), "Hello{Enter}");
  const viewport = part("viewport");
  await waitFor(() =>
    expect(viewport.scrollHeight - viewport.scrollTop - viewport.clientHeight).toBeLessThan(2),
  );
});

test("/reasoning and /help run in the page", async () => {
  const onSend = vi.fn();
  mount({ messages }, { onSend, help });
  await natural().type(input(), "/reasoning 9{Enter}");
  await screen.findByText(/Turn 9 is out of range/);
  await userEvent.keyboard("/reasoning{Enter}");
  await screen.findByRole("group", { name: "Run summary" }, { timeout: 20_000 });

  await userEvent.keyboard("/help{Enter}");
  expect(screen.getByRole("dialog", { name: "Help" })).toHaveTextContent("Break the line");
  await userEvent.keyboard("{Escape}");
  expect(screen.queryByRole("dialog")).toBeNull();
  expect(onSend).not.toHaveBeenCalled();
});

test("the find bar opens from the composer, by key and by button", async () => {
  mount({ messages });
  await natural().type(input(), "{Control>}f{/Control}");
  await waitFor(() => expect(part("find")).toContainElement(document.activeElement), {
    timeout: 20_000,
  });

  await natural().click(part("composer").querySelector("button[aria-expanded=true]"));
  expect(part("find")).toBeNull();
});

test("a view model renders on the server", () => {
  const html = renderToString(<AgentChat model={{ messages, prompt: { text: "A draft" } }} />);
  expect(html).toContain("Why is the total off by a cent?");
  expect(html).toContain("A draft</textarea>");
});
