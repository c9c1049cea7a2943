import { Agent, Runner } from "@openai/agents";
import { expect, test } from "vitest";
import { readTranscript } from "../../input/transcript/read-transcript.ts";
import { said, scriptedModel } from "../../live/openai-agents/testing/scripted-agent.ts";

test.each([
  ["inputGuardrails", true, "refused"],
  ["outputGuardrails", true, "refused"],
  ["outputGuardrails", false, "completed"],
])("a state whose %s tripped (%s) is %s", async (kind, tripwireTriggered, status) => {
  const guardrail = {
    name: "No maths",
    execute: async () => ({ tripwireTriggered, outputInfo: null }),
  };
  const model = scriptedModel(() => [said("Four")]);
  const agent = new Agent({ name: "Tutor", model, [kind]: [guardrail] });
  const run = new Runner({ tracingDisabled: true }).run(agent, "2 + 2?");
  const { state } = await run.catch((error) => error);

  expect(readTranscript(state.toString()).turns.map((turn) => turn.status)).toEqual([status]);
});
