import { render, screen } from "@testing-library/react";
import { expect, test, vi } from "vitest";
import { page } from "vitest/browser";
import { Conversation } from "../../../../react/src/index.ts";
import { formValue, questionsOf } from "./form.ts";

const schema = { type: "boolean" };

function show(item, onApproval) {
  const turns = [{ id: "t", status: "waiting", items: [{ id: "i", ...item }] }];
  render(<Conversation sessionId="s" turns={turns} onApproval={onApproval} />);
}

test.each([true, false])(
  "a yes-or-no question goes back as a boolean (required: %s)",
  async (required) => {
    const onApproval = vi.fn();
    const questions = questionsOf(schema, "Sure?");
    show({ type: "approval", requestId: "r", status: "pending", questions, required }, onApproval);

    await page.getByRole("radio", { name: "No" }).click();
    expect(screen.queryAllByRole("button", { name: "Skip" })).toHaveLength(required ? 0 : 1);

    await page.getByRole("button", { name: "Answer" }).click();
    expect(formValue(schema, "Sure?", onApproval.mock.calls[0][0].input)).toBe(false);
  },
);

test("an adapter's notice is put into words, above its figures", async () => {
  show({ type: "notice", level: "warning", kind: "retry", text: "HTTP 529 · 2/3" });

  expect(await screen.findByText("Retrying a failed request")).toBeVisible();
  expect(screen.getByText("HTTP 529 · 2/3")).toBeVisible();
});
