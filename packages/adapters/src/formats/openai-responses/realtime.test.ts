import { expect, test } from "vitest";
import { readSaved } from "../../testing/saved-file.ts";

const created = { type: "response.created", response: { id: "r" } };
const done = (response) => ({ type: "response.done", response: { id: "r", ...response } });

test("a Realtime log gives both sides' words, the call and its result", () => {
  const call = { type: "function_call", call_id: "a", name: "time", arguments: "{}" };
  const item = { type: "function_call_output", call_id: "a", output: "Noon" };
  const { lines, diagnostics } = readSaved(
    {
      type: "conversation.item.input_audio_transcription.completed",
      item_id: "u",
      transcript: "When?",
    },
    created,
    done({ status: "completed", output: [call] }),
    { type: "conversation.item.added", item },
    { type: "conversation.item.done", item },
    created,
    { type: "response.output_audio_transcript.delta", output_index: 0, delta: "At noon" },
    done({ status: "completed" }),
  );
  expect(lines).toEqual([["completed", "user When?", "tool time succeeded", "text At noon"]]);
  expect(diagnostics).toEqual([]);
});

test.each([
  ["error", { status: "failed", status_details: { error: { message: "Broken" } } }],
  ["max-tokens", { status: "incomplete", status_details: { reason: "max_output_tokens" } }],
  ["cancelled", { status: "cancelled" }],
])("a Realtime response can end as %s", (status, response) => {
  expect(readSaved(created, done(response)).turns[0].status).toBe(status);
});

test("the words in an unknown event are counted", () => {
  const { diagnostics } = readSaved(created, { type: "response.song.delta", delta: "La" });
  expect(diagnostics).toMatchObject([{ code: "unread-records", count: 1 }]);
});
