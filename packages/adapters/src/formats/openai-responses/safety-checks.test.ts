import type { ResponseComputerToolCall } from "openai/resources/responses/responses";
import { expect, test } from "vitest";
import { createActivityStore } from "../../../../store/src/index.ts";
import { itemsOf, outlineByCallId, watch } from "../../testing/outline.ts";
import { createOpenAiResponsesAdapter } from "./adapter.ts";

const checks = [
  { id: "one", code: "malicious_instructions", message: "The page gives the model orders." },
  { id: "two", code: "sensitive_domain" },
];

function asked(pending = checks) {
  const store = createActivityStore({ onDiagnostic: ({ message }) => expect.fail(message) });
  const adapter = createOpenAiResponsesAdapter();
  const push = (record) => store.dispatch("s", adapter.push(record));
  const call: ResponseComputerToolCall = {
    type: "computer_call",
    id: "item",
    call_id: "c",
    status: "completed",
    action: { type: "click", button: "left", x: 1, y: 2 },
    pending_safety_checks: pending,
  };
  push({ id: "r", status: "completed", output: [call] });

  const acknowledged = [];
  const onApproval = (answer) => void acknowledged.push(adapter.acknowledgedChecks(answer));
  return { push, acknowledged, ...watch(store, "s", onApproval) };
}

test.each([
  ["allow", checks],
  ["deny", []],
])("safety checks are on a card, and %s acknowledges %j", async (decision, expected) => {
  const app = asked();
  await app.shows(["waiting", "tool c awaiting-approval", "approval pending"]);
  expect(itemsOf(app.turns(), "approval")[0].message).toBe(
    "The page gives the model orders.\nsensitive_domain",
  );

  await app.answer(0, { decision });
  expect(app.acknowledged).toEqual([expected]);
});

test.each([
  [checks, "allowed"],
  [undefined, "expired"],
])("an output that acknowledges %j leaves the card %s", (acknowledged, status) => {
  const app = asked();
  app.push({
    type: "computer_call_output",
    call_id: "c",
    acknowledged_safety_checks: acknowledged,
  });
  expect(outlineByCallId(app.turns())).toEqual([
    ["running", "tool c succeeded", `approval ${status}`],
  ]);
});

test("a call without checks has no card", () => {
  expect(outlineByCallId(asked([]).turns())).toEqual([["waiting", "tool c pending"]]);
});
