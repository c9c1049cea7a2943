import { expect, test } from "vitest";
import { readTranscript } from "../../input/transcript/read-transcript.ts";
import { outline } from "../../testing/outline.ts";

test("an export whose first brace follows opencode's notice on one line is read whole", () => {
  const message = {
    info: { id: "msg_1", sessionID: "ses_1", role: "user" },
    parts: [{ id: "prt_1", messageID: "msg_1", type: "text", text: "Go" }],
  };
  const saved = JSON.stringify({ info: { id: "ses_1" }, messages: [message] }, null, 2);
  const { turns, diagnostics } = readTranscript(`Exporting session: ses_1${saved}`);

  expect(outline(turns)).toEqual([["interrupted", "user Go", "notice (interrupted)"]]);
  expect(diagnostics).toMatchObject([{ line: 1 }]);
});
