import { parseExact } from "@stepfold/core/internal";
import { render, screen, within } from "@testing-library/react";
import { renderToString } from "react-dom/server";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { userEvent } from "vitest/browser";
import { ActivityProvider, ApprovalCard, Conversation } from "../../index.ts";
import {
  answer,
  ask,
  end,
  finish,
  frames,
  mount,
  naturally,
  part,
  parts,
  PATHS,
  say,
  skipArrival,
  start,
  states,
  statusesOf,
  texts,
  toggle,
} from "../../testing/page.tsx";

const shell = (callId = "a", command = "npm test") =>
  start(callId, { name: "Bash", input: { command } });
const button = (name, card = document.body) => within(card).getByRole("button", { name });
async function press(name, card) {
  skipArrival();
  await naturally(() => userEvent.click(button(name, card)));
}
const buttons = () =>
  within(part("approval"))
    .queryAllByRole("button")
    .map(({ textContent }) => textContent);

/** A handler that the test settles. */
function slowHandler() {
  const handler = vi.fn(
    () => new Promise((resolve, reject) => Object.assign(handler, { resolve, reject })),
  );
  return handler;
}

test.each([
  ["commandExecution", "The agent wants to run a command commandExecution"],
  ["fileChange", "The agent wants to change a file fileChange"],
  ["web_search", "The agent wants to search web_search"],
  ["Shell", "Shell wants to run a command"],
])("a card for %s names the tool once, and does not repeat its kind", async (name, sentence) => {
  await mount().send(start("a", { name, input: {} }), ask("q", "a"));
  expect(texts("approval-sentence")).toEqual([sentence]);
});

test("at no width is Cancel left on a line of its own", async () => {
  const { send } = mount(PATHS[0], { onApproval() {} });
  await send(shell(), ask("q", "a", { scopes: ["once", "session"] }));
  const [deny, cancel] = [button("Deny"), button("Cancel")];

  for (let width = 280; width < 520; width += 20) {
    part("approval").style.width = `${width}px`;
    expect(cancel.offsetTop).toBe(deny.offsetTop);
  }
});

describe.each(PATHS)("through %s", (path) => {
  async function asking(request = {}, onApproval = vi.fn(), call = shell()) {
    const page = mount(path, { onApproval });
    await page.send(call, ask("q", "a", request));
    return { ...page, onApproval };
  }

  test("the card shows outside its closed topic, and opens nothing", async () => {
    const { send } = mount(path, { onApproval() {} });
    await send(shell());
    await toggle(part("topic"));
    await send(ask("q", "a"), finish());

    expect(screen.getByRole("group", { name: "Permission requested" })).toBeVisible();
    expect(buttons()).toEqual(["Allow once", "Deny", "Cancel"]);
    expect(states("topic")).toEqual(["closed"]);
    expect(document.getAnimations().filter((each) => each.animationName)).toEqual([]);
  });

  test("allowing leaves a one-line receipt that keeps the focus, and the call is running, not done", async () => {
    const { onApproval } = await asking();
    const card = part("approval");
    await press("Allow once");

    expect(onApproval).toHaveBeenCalledExactlyOnceWith({
      sessionId: "s",
      turnId: "t",
      requestId: "q",
      callId: "a",
      decision: "allow",
      approved: true,
      scope: "once",
    });
    expect(card).toHaveTextContent("Allowed once npm test");
    expect(card).toHaveFocus();
    expect([card.offsetHeight, buttons(), statusesOf("tool")]).toEqual([28, [], ["running"]]);
  });

  test("a denied call stays denied when the agent reports it failed", async () => {
    const { send } = await asking();
    await press("Deny");
    await send(end("a", { error: "rejected" }), finish());
    expect([...statusesOf("tool"), ...statusesOf("approval"), ...statusesOf("turn")]).toEqual([
      "denied",
      "denied",
      "completed",
    ]);
  });

  test("a denial on its way is not shown as allowed when the agent's reply overtakes it", async () => {
    const { send, onApproval } = await asking({}, slowHandler());
    await press("Deny");
    await send(end("a", { error: "rejected" }));
    expect(part("approval")).toHaveTextContent("Sending");

    onApproval.resolve();
    await frames();
    expect([...statusesOf("tool"), ...statusesOf("approval")]).toEqual(["denied", "denied"]);
  });

  test("cancel refuses the call and stops the run, and is no denial", async () => {
    const { onApproval } = await asking();
    await press("Cancel");

    expect(onApproval.mock.calls[0][0]).toMatchObject({ decision: "cancel", approved: false });
    expect([...statusesOf("tool"), ...statusesOf("approval"), ...statusesOf("turn")]).toEqual(
      Array(3).fill("cancelled"),
    );
    expect(part("turn")).not.toHaveTextContent(/denied|permitted/i);
    expect(part("turn").textContent.match(/Cancelled|Stopped/g)).toEqual(["Cancelled"]);
  });

  test("Allow and Deny in one tick, from two copies, call the handler once", async () => {
    const { store, onApproval } = await asking({}, slowHandler());
    render(
      <ActivityProvider store={store}>
        <Conversation
          sessionId="s"
          turns={path === PATHS[1] ? store.turns("s") : undefined}
          onApproval={onApproval}
        />
      </ActivityProvider>,
    );

    const [first, second] = parts("approval");
    skipArrival();
    await naturally(() =>
      [button("Allow once", first), button("Deny", first), button("Deny", second)].forEach((each) =>
        each.click(),
      ),
    );
    expect(onApproval.mock.calls.map(([{ decision }]) => decision)).toEqual(["allow"]);
  });

  test("a slow handler that rejects shows sending, then the error and a retry, and never a decision", async () => {
    const { onApproval } = await asking({}, slowHandler());
    await press("Allow once");
    expect(part("approval")).toHaveTextContent("Sending");

    onApproval.reject(new Error("Offline"));
    expect(await screen.findByRole("alert")).toHaveTextContent("Your answer was not sent: Offline");
    expect([...statusesOf("tool"), ...statusesOf("approval")]).toEqual([
      "awaiting-approval",
      "pending",
    ]);

    await press("Retry");
    onApproval.resolve();
    await frames();
    expect([onApproval.mock.calls[1][0].decision, ...statusesOf("approval")]).toEqual([
      "allow",
      "allowed",
    ]);
    expect(part("approval")).toHaveFocus();
  });

  test("a click within 400 ms of the card's arrival decides nothing", async () => {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    onTestFinished(() => vi.useRealTimers());
    const { onApproval } = await asking();

    async function clickAfter(ms) {
      vi.advanceTimersByTime(ms);
      await frames();
      button("Allow once").click();
      return onApproval.mock.calls.length;
    }
    expect([await clickAfter(399), await clickAfter(1)]).toEqual([0, 1]);
  });

  test("an allowed call with no result may have run, until a result says otherwise", async () => {
    const { send } = await asking();
    await press("Allow once");
    await send(finish("error"));
    expect([...texts("tool"), ...texts("approval")]).toEqual([
      expect.stringContaining("This may have run"),
      expect.stringContaining("This may have run"),
    ]);
    expect(buttons()).toEqual([]);

    await send(end("a"));
    expect(part("turn")).not.toHaveTextContent("may have run");
  });

  test.each(["cancelled", "error"])(
    "an Allow that was held for its batch has not run when the turn ends as %s",
    async (reason) => {
      const { send } = await asking({ batchId: "1" });
      await send(shell("b"), ask("p", "b", { batchId: "1" }), finish());
      await press("Allow once", part("approval"));
      await send(finish(reason));
      expect(part("turn")).not.toHaveTextContent(/may have run|Allowed/);
    },
  );

  test("a half-written reason outlives its card, and a long one is shown whole", async () => {
    const reason = "Not on the shared database. ".repeat(12).trim();
    const { setProps, onApproval } = await asking({ acceptsReason: true });
    await press("Add a reason");
    await naturally(() => userEvent.fill(screen.getByRole("textbox"), reason));
    await setProps({ sessionId: "other", turns: undefined });
    expect(part("approval")).toBeUndefined();
    await setProps({});

    const field = screen.getByRole("textbox");
    expect([field.value, field.scrollHeight - field.clientHeight]).toEqual([reason, 0]);
    expect(field).not.toHaveFocus();

    await press("Deny");
    const said = await screen.findByText(reason);
    expect([onApproval.mock.calls[0][0].reason, said.scrollWidth - said.clientWidth]).toEqual([
      reason,
      0,
    ]);
  });

  test("it takes neither the focus nor a key from someone who is typing", async () => {
    const onApproval = vi.fn();
    const { send } = mount(path, { onApproval });
    render(<textarea aria-label="Message" />);
    screen.getByRole("textbox").focus();
    await send(shell(), ask("q", "a"));
    await naturally(() => userEvent.keyboard("y a{Enter}{Escape}"));

    expect(screen.getByRole("textbox")).toHaveFocus();
    expect(onApproval).not.toHaveBeenCalled();
  });

  test.each([
    ["its id is used again", [answer("q", "cancelled"), shell(), ask("q", "a")]],
    ["its arguments change", [shell("a", "rm -rf ~")]],
  ])("when %s, an answer to the old request does not count for the new one", async (_, events) => {
    const { send, onApproval } = await asking({}, slowHandler());
    await press("Allow once");
    const resolveOld = onApproval.resolve;
    await send(events);
    resolveOld();
    await frames();
    expect([statusesOf("tool").at(-1), statusesOf("approval").at(-1)]).toEqual([
      "awaiting-approval",
      "pending",
    ]);

    await press("Deny");
    expect(onApproval).toHaveBeenCalledTimes(2);
  });

  test("three requests each name their own call, and an answered one waits for its batch", async () => {
    const { send } = mount(path, { onApproval() {} });
    const batch = { batchId: "1" };
    await send(
      shell("a", "ls"),
      start("b", { name: "Write", input: { path: "b.ts" } }),
      start("c", { name: "send_mail", input: { to: "x" } }),
    );
    await send(ask("3", "c", batch), ask("1", "a", batch), ask("2", "b", batch), finish());
    expect(texts("approval")).toEqual(
      [
        /send mail x.*Tox/,
        /Bash wants to run a commandls/,
        /Write wants to change a file.*b\.ts/,
      ].map((each) => expect.stringMatching(each)),
    );

    await press("Allow once", part("approval"));
    expect(part("approval")).toHaveTextContent("waiting for the other answers");
    expect(statusesOf("tool")).toEqual(["awaiting-approval", "awaiting-approval", "pending"]);
  });

  test("a request whose time or run is gone leaves a receipt that says so", async () => {
    const { send } = await asking({ expiresAt: Date.now() + 50 });
    await expect.poll(() => texts("approval")[0]).toMatch("Request expired");
    await send(shell("b"), ask("p", "b"), finish("error"));
    expect(statusesOf("approval")).toEqual(["expired", "expired"]);
  });

  test("without a handler the card is read-only", async () => {
    const { send } = mount(path);
    await send(shell(), ask("q", "a"), say("x"));
    expect([buttons(), statusesOf("approval")]).toEqual([[], ["pending"]]);
  });

  test("a decision is read-only after a restart", async () => {
    const storeOptions = { storage: sessionStorage, storagePrefix: path };
    const first = mount(path, { storeOptions, onApproval() {} });
    await first.send(shell(), ask("q", "a"));
    const history = path === PATHS[1] ? first.store.turns("s") : undefined;
    await press("Deny");
    await first.store.flush();
    await first.setProps({ hidden: true });

    const { store } = mount(PATHS[1], { storeOptions, turns: history, onApproval() {} });
    await expect.poll(() => statusesOf("approval")).toEqual(["denied"]);
    expect(buttons()).toEqual([]);
    await store.deleteSession("s");
  });
});

describe("a card on its own", () => {
  const SECRET = `ghp_${"a1B2".repeat(9)}`;

  function show(request, input = { command: "npm test" }) {
    const onAnswer = vi.fn();
    render(
      <ApprovalCard
        style={{ width: 360 }}
        request={request}
        call={{ name: "Bash", status: "awaiting-approval", input }}
        onAnswer={onAnswer}
      />,
    );
    return onAnswer;
  }

  test("shows a command as literal, wrapped text with nothing hidden or cut", () => {
    show(
      {},
      { command: `echo \`id\` **x** \u202egnp\r\u200b${" ".repeat(300)}; rm -rf ~`, cwd: "/srv" },
    );
    const box = part("approval").querySelector("pre");

    expect(box.textContent).toBe(
      `echo \`id\` **x** U+202EgnpU+000DU+200B${" ".repeat(300)}; rm -rf ~`,
    );
    expect([box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight]).toEqual([
      0, 0,
    ]);
    expect(screen.getByText("/srv")).toBeVisible();
  });

  test("masks a token alone, reveals it on request, and edits from the real text", async () => {
    const onAnswer = show(
      { acceptsEdit: true },
      { command: `TOKEN=${SECRET};rm -rf ~`, password: "hunter2" },
    );
    expect(part("approval")).toHaveTextContent("TOKEN=[redacted];rm -rf ~password[redacted]");
    await press("Reveal secrets");
    expect(part("approval")).toHaveTextContent(`TOKEN=${SECRET};rm -rf ~passwordhunter2`);

    await press("Edit arguments");
    expect(screen.getByRole("textbox").value).toContain(SECRET);
    await naturally(() => userEvent.fill(screen.getByRole("textbox"), "{broken"));
    await press("Allow once");
    expect(screen.getByRole("alert")).toHaveTextContent("not valid JSON");

    await naturally(() => userEvent.fill(screen.getByRole("textbox"), '{"command":"ls"}'));
    await press("Allow once");
    expect(onAnswer).toHaveBeenCalledExactlyOnceWith({
      decision: "allow",
      scope: "once",
      input: { command: "ls" },
    });
    expect(part("approval")).toHaveTextContent("Allowed once ls");
  });

  test.each([
    ["argument text", parseExact('{"id":1234567890123456789,"note":"a"}')],
    ["a BigInt", { id: 1234567890123456789n, note: "a" }],
  ])("keeps the digits of a large integer from %s, through an edit", async (_, input) => {
    const onAnswer = show({ acceptsEdit: true }, input);
    expect(screen.getByText("1234567890123456789")).toBeVisible();

    await press("Edit arguments");
    const field = screen.getByRole("textbox");
    await naturally(() => userEvent.fill(field, field.value.replace('"a"', '"b"')));
    await press("Allow once");
    expect(JSON.stringify(onAnswer.mock.calls[0][0].input)).toBe(
      '{"id":1234567890123456789,"note":"b"}',
    );
  });

  test("does not offer an Allow again after a failure that leaves open whether it arrived", async () => {
    show({}).mockRejectedValue(new TypeError("Failed to fetch"));
    await press("Allow once");
    expect(await screen.findByText("This may have run")).toBeVisible();
    expect(buttons()).toEqual([]);
  });

  test("shows a reported change without the code that draws diffs", () => {
    const changes = [{ path: "a.ts", oldText: "before", newText: "after" }];
    // A server render has none of the code that loads later, just as a page whose load failed.
    const call = { name: "edit", status: "awaiting-approval", changes };
    expect(renderToString(<ApprovalCard call={call} onAnswer={() => {}} />)).toMatch(
      /before[^]*after[^]*Allow once/,
    );
  });

  test("offers the scopes that the host declares, and each button states its own", async () => {
    const onAnswer = show({ scopes: ["turn", "session", "always"] });
    expect(buttons()).toEqual([
      "Allow once",
      "Allow Bash this turn",
      "Allow Bash this session",
      "Always allow Bash",
      "Deny",
      "Cancel",
    ]);
    await press("Allow Bash this session");
    expect(onAnswer).toHaveBeenCalledWith({ decision: "allow", scope: "session" });
  });

  test("sends a reason with a denial, and the agent's own option by its id", async () => {
    const onAnswer = show({
      acceptsReason: true,
      options: [{ id: "cancel", label: "No thanks", decision: "deny" }],
    });
    await press("Add a reason");
    await naturally(() => userEvent.keyboard("Too slow"));
    await press("No thanks");
    expect(onAnswer).toHaveBeenCalledWith({
      decision: "deny",
      optionId: "cancel",
      reason: "Too slow",
    });
  });

  test("answers questions by choice and by free text, once all are answered", async () => {
    const choices = [
      { value: "a", label: "Web" },
      { value: "b", label: "Mobile" },
    ];
    const onAnswer = show({
      questions: [
        { id: "where", text: "Where?", choices, multiple: true },
        { id: "why", text: "Why?" },
      ],
    });
    await naturally(() => userEvent.click(screen.getByRole("checkbox", { name: "Mobile" })));
    expect(button("Answer")).toHaveAttribute("aria-disabled", "true");
    skipArrival();
    await naturally(() => button("Answer").click());
    expect(await screen.findByRole("alert")).toHaveTextContent("First answer this: Why?");

    await naturally(() => userEvent.fill(screen.getByRole("textbox", { name: "Why?" }), "Reach"));
    await press("Answer");
    expect(onAnswer).toHaveBeenCalledWith({
      decision: "respond",
      input: { where: ["b"], why: "Reach" },
    });
  });

  test("takes no press that began before the card moved, and no second half of a double click", async () => {
    const onAnswer = show({});
    const allow = button("Allow once");
    allow.addEventListener("mousedown", () => (part("approval").style.translate = "0 8px"), {
      once: true,
    });
    await press("Allow once");
    allow.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 2 }));
    expect(onAnswer).not.toHaveBeenCalled();

    await press("Allow once");
    expect(onAnswer).toHaveBeenCalledOnce();
  });
});
