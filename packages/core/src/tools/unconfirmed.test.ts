import { expect, test } from "vitest";
import { summarizeTurn } from "../summary/summarize-turn.ts";
import { describeTool } from "./describe-tool.ts";
import { phrasedAs, toolPhrase } from "./tool-phrase.ts";

const sure = { type: "tool", id: "a", callId: "a", name: "create_invoice", status: "succeeded" };
const unsure = { ...sure, id: "b", callId: "b", isUnconfirmed: true };

test("a result that may be a failure is neither worded nor counted as a success", () => {
  const phrases = [sure, unsure].map((call) => toolPhrase(describeTool(call), phrasedAs(call)));
  expect(phrases).toEqual(["Created invoice", "Create invoice"]);

  const { toolCalls } = summarizeTurn({ id: "t", status: "completed", items: [sure, unsure] });
  expect(toolCalls).toMatchObject({ executed: 2, succeeded: 1, failed: 0 });
});
