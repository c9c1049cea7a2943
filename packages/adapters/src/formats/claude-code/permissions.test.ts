import { reduceEvents, type ApprovalChoice } from "@stepfold/core";
import { expect, test } from "vitest";
import { createActivityStore } from "../../../../store/src/index.ts";
import { answerApproval } from "../../../../store/src/internal.ts";
import { result, toolUse } from "../anthropic/testing/messages.ts";
import { itemsOf, outline } from "../../testing/outline.ts";
import { createClaudeCodeAdapter } from "./adapter.ts";
import { assistant, finish, REFUSED, system, user } from "./testing/lines.ts";

const command = { command: "rm a" };
const rule = { type: "addRules", rules: [{ toolName: "Bash" }], destination: "localSettings" };

function asked(more: object = {}, name = "Bash", input: object = command) {
  const store = createActivityStore({ onDiagnostic: ({ message }) => expect.fail(message) });
  const adapter = createClaudeCodeAdapter();
  const turns = () => store.turns("s");
  const push = (...lines: object[]) =>
    store.dispatch(
      "s",
      lines.flatMap((line) => adapter.push(line)),
    );

  const request = { subtype: "can_use_tool", tool_name: name, tool_use_id: "a", input, ...more };
  push(system("init"), assistant("m", toolUse("a", name, input)), {
    type: "control_request",
    request_id: "r",
    request,
  });

  /** Gives what was sent to Claude Code. */
  async function answer(choice: ApprovalChoice) {
    let sent;
    const at = { sessionId: "s", turnId: turns()[0]?.id ?? "", itemId: "r" };
    await answerApproval(store, at, choice, (given) => void (sent = adapter.reply(given)));
    return sent;
  }
  return { adapter, turns, push, answer, card: () => itemsOf(turns(), "approval")[0] };
}

const reply = (response: object) => ({
  type: "control_response",
  response: { subtype: "success", request_id: "r", response },
});

test("a request holds its call until it is allowed", async () => {
  const { turns, answer, card } = asked({ decision_reason: "\u001b[31mDeletes a file" });
  expect(outline(turns())).toEqual([
    ["running", "tool Bash awaiting-approval", "approval pending"],
  ]);
  expect(card()?.message).toBe("Deletes a file");

  expect(await answer({ decision: "allow" })).toEqual(
    reply({ behavior: "allow", updatedInput: command }),
  );
  expect(outline(turns())).toEqual([["running", "tool Bash running", "approval allowed"]]);
});

test("a denial carries its reason, and the error that comes back leaves it a denial", async () => {
  const { turns, answer, push } = asked();
  expect(await answer({ decision: "deny", reason: "Keep it" })).toEqual(
    reply({ behavior: "deny", message: "Keep it" }),
  );

  push(
    user([result("a", "Keep it", true)]),
    finish({ permission_denials: [{ tool_use_id: "a" }] }),
  );
  expect(itemsOf(turns(), "tool")).toMatchObject([{ status: "denied", deniedBy: "user" }]);
});

test("cancel stops the run, and is not shown as a denial", async () => {
  const { turns, answer, push } = asked();
  expect(await answer({ decision: "cancel" })).toMatchObject(
    reply({ behavior: "deny", interrupt: true }),
  );

  push(
    user([result("a", REFUSED, true)]),
    finish({ terminal_reason: "aborted_tools", permission_denials: [{ tool_use_id: "a" }] }),
  );
  expect(outline(turns())).toEqual([["cancelled", "tool Bash cancelled", "approval cancelled"]]);
  expect(itemsOf(turns(), "tool")[0]?.deniedBy).toBeUndefined();
});

test("edited arguments are sent, and those that are not an object leave the card open", async () => {
  const { answer, card } = asked();
  expect(await answer({ decision: "allow", input: "rm b" })).toBeUndefined();
  expect(card()?.status).toBe("pending");

  const input = { command: "rm b" };
  expect(await answer({ decision: "allow", input })).toMatchObject(reply({ updatedInput: input }));
});

test("remembering is offered only as far as the request suggests it", () => {
  const scopesOf = (more: object) => asked(more).card()?.scopes;

  expect(scopesOf({})).toBeUndefined();
  expect(scopesOf({ permission_suggestions: [rule] })).toEqual(["session", "always"]);
  expect(scopesOf({ permission_suggestions: [{ ...rule, destination: "session" }] })).toEqual([
    "session",
  ]);
  expect(
    scopesOf({ permission_suggestions: [rule], suppress_always_allow_rule: true }),
  ).toBeUndefined();
});

test.each([
  ["session", "session"],
  ["always", "localSettings"],
] as const)("an approval for %s saves the rule to %s", async (scope, destination) => {
  const sent = await asked({ permission_suggestions: [rule] }).answer({ decision: "allow", scope });
  expect(sent).toMatchObject(reply({ updatedPermissions: [{ ...rule, destination }] }));
});

test("the card has all of the request's consent text, in either spelling", () => {
  const words = { title: "Claude wants to delete a", description: "It cannot be undone" };
  const wire = {
    ...words,
    decision_reason: "Outside",
    blocked_path: "/srv/a",
    default_to_no: true,
  };
  const callback = {
    ...words,
    decisionReason: "Outside",
    blockedPath: "/srv/a",
    defaultToNo: true,
  };

  for (const more of [wire, callback])
    expect(asked(more).card()).toMatchObject({
      message: "Claude wants to delete a\nIt cannot be undone\nOutside\n/srv/a",
      prefersDeny: true,
    });
});

const tests = { ...rule, behavior: "allow", rules: [{ toolName: "Bash", ruleContent: "rm:*" }] };
const folder = { type: "addDirectories", directories: ["/srv"], destination: "session" };
const mode = { type: "setMode", mode: "acceptEdits", destination: "session" };
const unsayable = { ...rule, type: "removeRules", behavior: "deny" };
const suggestions = [tests, folder, mode, unsayable];

test.each([
  ["once", [], undefined],
  ["session", ["Bash(rm:*)", "/srv"], [{ ...tests, destination: "session" }, folder]],
  ["always", ["Bash(rm:*)"], [tests]],
  ["mode:acceptEdits", ["acceptEdits"], [mode]],
])("the button %s sends what it names, and no more", async (optionId, named, updates) => {
  const { card, answer } = asked({ suggestions });
  const { scope } = card().options.find(({ id }) => id === optionId);
  const grants = card().grants.filter((grant) => grant.optionId === optionId);
  expect(grants.map(({ text }) => text)).toEqual(named);

  const sent = await answer({ decision: "allow", optionId, scope });
  expect(sent.response.response.updatedPermissions).toEqual(updates);
});

test("an approval for the session never changes the mode", async () => {
  const sent = await asked({ suggestions: [mode] }).answer({ decision: "allow", scope: "session" });
  expect(sent).toEqual(reply({ behavior: "allow", updatedInput: command }));
});

test("a request that needs a person each time offers nothing to remember", () => {
  const { options, scopes } = asked({ suggestions, requires_user_interaction: true }).card();
  expect([options, scopes]).toEqual([undefined, undefined]);
});

const elicitation = {
  subtype: "elicitation",
  mcp_server_name: "billing",
  message: "How many?",
  requested_schema: { type: "object", properties: { count: { type: "integer" } } },
};

test.each([
  [
    { decision: "respond", input: { count: "2" } },
    { action: "accept", content: { count: 2 } },
  ],
  [{ decision: "deny" }, { action: "decline" }],
  [{ decision: "cancel" }, { action: "cancel" }],
])("an elicitation is a question card, and %j goes back", async (choice, response) => {
  const { card, answer } = asked(elicitation);
  expect(card()).toMatchObject({ message: "billing: How many?", questions: [{ id: "count" }] });
  expect(await answer(choice)).toEqual(reply(response));
});

test("an elicitation with an address shows its link, and a logged answer settles it", () => {
  const url = "https://billing.example.test/sign-in";
  const { turns, push } = asked({ ...elicitation, mode: "url", url });
  push(reply({ action: "accept" }));
  expect(outline(turns())).toEqual([
    ["running", "tool Bash running", `source (${url})`, "approval allowed"],
  ]);
});

test("an agent that goes on after its question was cancelled is shown running", async () => {
  const { turns, answer, push } = asked(elicitation);
  await answer({ decision: "cancel" });
  push(user([result("a", "Nothing billed")]), assistant("n", toolUse("b", "Read", {})));
  expect(turns().map(({ status }) => status)).toEqual(["cancelled", "running"]);
});

test("AskUserQuestion is a question card, whose answers go back in the call's input", async () => {
  const options = [{ label: "A", description: "First" }, { label: "B" }];
  const input = { questions: [{ question: "Which?", options, multiSelect: true }] };
  const { answer, card } = asked({}, "AskUserQuestion", input);

  expect(card()?.questions).toEqual([
    {
      id: "Which?",
      text: "Which?",
      choices: [{ value: "A", description: "First" }, { value: "B" }],
      multiple: true,
      freeText: true,
    },
  ]);
  expect(await answer({ decision: "respond", input: { "Which?": ["A", "B"] } })).toEqual(
    reply({ behavior: "allow", updatedInput: { ...input, answers: { "Which?": "A, B" } } }),
  );
});

test("a request that outlives its run's result can be answered until the stream ends", () => {
  const { adapter, turns, push } = asked();
  push(finish());
  expect(outline(turns())).toEqual([
    ["waiting", "tool Bash awaiting-approval", "approval pending"],
  ]);
  expect(outline(reduceEvents(turns(), adapter.end()))).toEqual([
    ["interrupted", "tool Bash interrupted", "approval expired", "notice (interrupted)"],
  ]);
});

test("a request without a call id finds its call by name and arguments", () => {
  expect(asked({ tool_use_id: undefined }).card()?.callId).toBe("a");
});

test("a request that was withdrawn can no longer be answered", () => {
  const { adapter, push, card } = asked();
  push({ type: "control_cancel_request", request_id: "r" });

  const answer = {
    sessionId: "s",
    turnId: "t",
    requestId: "r",
    decision: "allow",
    approved: true,
  } as const;
  expect(card()?.status).toBe("cancelled");
  expect(() => adapter.reply(answer)).toThrow('no open permission request "r"');
});

test.each([
  [{ behavior: "allow" }, "allowed"],
  [{ behavior: "deny", message: "No" }, "denied"],
  [{ behavior: "deny", interrupt: true }, "cancelled"],
])("a logged response %j settles its card", (response, status) => {
  const { push, card } = asked();
  push(reply(response));
  expect(card()?.status).toBe(status);
});
