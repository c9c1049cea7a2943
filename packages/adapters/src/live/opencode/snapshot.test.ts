import { createOpencodeClient } from "@opencode-ai/sdk/v2/client";
import { expect, test } from "vitest";
import { createOpencodeAdapter } from "../../formats/opencode/adapter.ts";
import { outline } from "../../testing/outline.ts";
import { turnsOf } from "../../testing/replay.ts";
import { snapshotOf } from "./snapshot.ts";

function message(sessionID, created, role, part) {
  const id = `msg_${created}`;
  const finish = role === "assistant" && part.type === "text" ? "stop" : undefined;
  return {
    info: { id, sessionID, role, finish, time: { created, completed: created } },
    parts: [{ id: `prt_${created}`, messageID: id, sessionID, ...part }],
  };
}

const text = (words) => ({ type: "text", text: words, time: { end: 1 } });
const task = (callID, sessionId, end) => ({
  type: "tool",
  tool: "task",
  callID,
  state: { status: "completed", metadata: { sessionId }, time: { end } },
});

const sessions = {
  ses_main: [
    message("ses_main", 1, "user", text("Look")),
    message("ses_main", 2, "assistant", task("a", "ses_child", 4)),
    message("ses_main", 5, "assistant", text("Done")),
    message("ses_main", 6, "user", text("Again")),
    message("ses_main", 7, "assistant", task("b", "ses_child", 9)),
    message("ses_main", 10, "assistant", task("c", "ses_deleted", 11)),
    message("ses_main", 12, "assistant", text("Done")),
  ],
  ses_child: [
    message("ses_child", 3, "assistant", text("First")),
    message("ses_child", 8, "assistant", text("Second")),
  ],
};

async function scriptedServer({ url }) {
  const [, id] = /\/session\/(\w+)\/message/.exec(url) ?? [];
  if (!id) return Response.json({});
  return Response.json(sessions[id] ?? {}, { status: sessions[id] ? 200 : 404 });
}

test("a session that is loaded shows each finished subagent's work inside its own call", async () => {
  const client = createOpencodeClient({ baseUrl: "http://127.0.0.1", fetch: scriptedServer });
  const { records } = await snapshotOf(client, "ses_main", new AbortController().signal);

  expect(outline(turnsOf(createOpencodeAdapter, records))).toEqual([
    ["completed", "user Look", "tool task succeeded", "text First in a", "text Done"],
    [
      "completed",
      "user Again",
      "tool task succeeded",
      "text Second in b",
      "tool task succeeded",
      "text Done",
    ],
  ]);
});
