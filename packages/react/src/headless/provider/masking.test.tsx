import { unmasked } from "@stepfold/core";
import { createActivityStore } from "@stepfold/store";
import { fireEvent, render, screen } from "@testing-library/react";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { body } from "../../../../core/src/secrets/testing/samples.ts";
import { Activity, ActivityProvider, ApprovalCard, Conversation } from "../../index.ts";
import {
  ask,
  begin,
  end,
  finish,
  mount,
  part,
  PATHS,
  run,
  start,
  think,
  thought,
} from "../../testing/page.tsx";

const VALUE = body(20);
const shown = () => document.body.textContent;
const provider = { defaultOpen: () => true };
const call = (id, input, output, name = "Bash") => [
  start(id, { name, input }),
  end(id, { output }),
];
const past = (id, output) => ({ ...run(call("c", {}, output), finish())[0], id });
const lines = () =>
  [...document.querySelectorAll("[data-sf=diff] :is(del, ins)")].map(
    ({ textContent }) => textContent,
  );
const edit = (before, after) => ({ file_path: "a.py", old_string: before, new_string: after });

describe.each(PATHS)("with %s", (path) => {
  test("a value goes from all that shows it, once a later turn gives it away", async () => {
    const { send } = mount(path, { provider });
    await send(
      think("r", `**Trying ${VALUE}**\n\nIt may be ${VALUE} today.`),
      thought("r"),
      call("a", { command: `login ${VALUE}` }, `welcome ${VALUE}`),
      call(
        "b",
        { note: VALUE },
        [
          { who: "ada", code: VALUE },
          { who: "bo", code: "x" },
        ],
        "listPeople",
      ),
      finish(),
    );
    expect(shown()).toContain(VALUE);

    await send(begin("2"), call("c", { command: "cat .env" }, `DB_PASSWORD=${VALUE}`));
    expect(shown()).toContain("login [redacted]");
    expect(document.body.innerHTML).not.toContain(VALUE);
  });

  test.each([
    ["at once", 10],
    ["in a history too long to read at once", 4000],
  ])("a turn that is not mounted gives it away %s", async (_, size) => {
    const middle = Array.from({ length: 200 }, (_turn, at) =>
      past(`m${at}`, "key".padEnd(size, " word")),
    );
    mount(path, {
      history: [past("first", { password: VALUE }), ...middle, past("last", `got ${VALUE}`)],
      provider,
    });

    await expect.poll(shown).toContain("got [redacted]");
    expect(shown()).not.toContain("password");
  });
});

test("what comes back from localStorage holds no secret, and still shows an edit as a change", async () => {
  const storeOptions = { storage: localStorage, storagePrefix: "masking" };
  const first = createActivityStore(storeOptions);
  onTestFinished(() => first.deleteAllSessions());
  const change = edit(`KEY_PASSWORD=${VALUE}`, "KEY_PASSWORD=hunter2b");

  first.dispatch("s", [begin("1"), ...call("a", { command: "cat key" }, `got ${VALUE}`), finish()]);
  await first.flush();
  first.dispatch("s", [begin("2"), ...call("b", change, "ok", "Edit"), finish()]);
  await first.flush();
  expect(JSON.stringify(localStorage)).not.toMatch(new RegExp(`${VALUE}|hunter2b`));

  const store = createActivityStore(storeOptions);
  await store.restore("s");
  store.dispatch("s", [begin("3"), ...call("c", { command: `login ${VALUE}` }, "ok"), finish()]);
  render(
    <ActivityProvider store={store} {...provider}>
      <Conversation sessionId="s" style={{ height: 800 }} />
    </ActivityProvider>,
  );

  await expect.poll(lines).toEqual(["KEY_PASSWORD=[redacted]", "KEY_PASSWORD=[redacted #2]"]);
  expect(shown()).toMatch(/got \[redacted][^]*login \[redacted]/);
});

test("turns in a host's own list share what they know", async () => {
  render(
    <ActivityProvider {...provider}>
      <Activity sessionId="s" turn={past("1", `got ${VALUE}`)} />
      <Activity sessionId="s" turn={past("2", `TOKEN=${VALUE}`)} />
    </ActivityProvider>,
  );

  await expect.poll(shown).toContain("got [redacted]");
});

test("a diff shows what changed, in code and between two secrets, on a row and on a card", async () => {
  const secrets = edit('password = "hunter2a"', 'password = "hunter2b"');
  const { send } = mount(PATHS[0], { provider });
  await send(
    call("a", edit("self.password = password", "self.password = hashed"), "ok", "Edit"),
    call("b", secrets, "ok", "Edit"),
  );
  render(<ApprovalCard call={{ name: "Edit", status: "awaiting-approval", input: secrets }} />);

  const masked = ['password = "[redacted]"', 'password = "[redacted #2]"'];
  await expect
    .poll(lines)
    .toEqual(["self.password = password", "self.password = hashed", ...masked, ...masked]);
});

test("a card shows the currencies of a swap", () => {
  const input = { fromToken: "USDC", toToken: "ETH", apiKey: "hunter2a" };
  render(<ApprovalCard call={{ name: "swap", status: "awaiting-approval", input }} />);

  expect(part("approval")).toHaveTextContent(/USDC.*ETH/);
  expect(shown()).not.toContain("hunter2a");
});

describe("a host's renderer", () => {
  const data = { password: VALUE };
  const both = (given, read) => (
    <p>{`${JSON.stringify(given).includes(VALUE)} ${read(given)} ${read(unmasked(given))}`}</p>
  );
  const Call = (props) => both(props.call, ({ input }) => input.password);
  const Custom = ({ item }) => both(item, (each) => each.data.password);

  test.each([
    ["Details", { tools: { Read: { Details: Call } } }],
    ["ToolRow", { components: { ToolRow: Call } }],
    ["ApprovalCard", { components: { ApprovalCard: Call } }],
    ["Custom", { components: { Custom } }],
  ])("for %s gets masked data, and can ask for the raw", async (_, own) => {
    const { send } = mount(PATHS[0], { provider: { ...provider, ...own } });
    const item = { type: "custom", id: "x", name: "chart", data };
    await send(start("c", { input: data }), ask("q", "c"), { type: "upsert", item });

    expect(shown()).toContain(`false [redacted] ${VALUE}`);
  });

  test("for a card sees the whole command, and never sends a mask to the agent", async () => {
    let card;
    const Card = (props) => <ApprovalCard {...(card = props)} />;
    const onApproval = vi.fn();
    const { send } = mount(PATHS[0], {
      provider: { components: { ApprovalCard: Card } },
      onApproval,
    });
    const input = { command: `TOKEN="${VALUE} $(reboot)"`, password: VALUE, tries: 1 };
    await send(start("c", { name: "Bash", input }), ask("q", "c", { acceptsEdit: true }));
    expect(card.call.input.command).toBe('TOKEN="[redacted] $(reboot)"');

    fireEvent.click(screen.getByRole("button", { name: /reveal/i }));
    expect(part("approval")).toHaveTextContent(VALUE);

    const allow = (changes) =>
      card.onAnswer({ decision: "allow", input: { ...card.call.input, ...changes } });
    await expect(allow({ command: "TOKEN=[redacted]" })).rejects.toThrow(/holds a mask/);
    await allow({ tries: 2 });
    expect(onApproval.mock.calls.map(([answer]) => answer.input)).toEqual([{ ...input, tries: 2 }]);
  });
});
