import { TOKEN } from "../../../core/src/secrets/testing/samples.ts";

export const HOSTILE = "</script><!--<script>window.ran=1</script><img src=x onerror=ran=1> $&";

export const jsonLines = (records) => records.map((each) => `${JSON.stringify(each)}\n`).join("");

export const claude = (role, content, more = {}) => ({
  type: role,
  session_id: "s",
  parent_tool_use_id: null,
  message: {
    role,
    content,
    ...(role === "assistant" && { id: `m${JSON.stringify(content).length}` }),
  },
  ...more,
});

const result = { type: "result", subtype: "success", session_id: "s", total_cost_usd: 0.04 };

/** A scripted Claude Code run of two turns: the first has a call, and the second only text. */
export const RUN = [
  { type: "system", subtype: "init", session_id: "s", model: "scripted-model" },
  claude("user", `Deploy with ${TOKEN} please`),
  claude("assistant", [
    { type: "thinking", thinking: "Private musing", signature: "x" },
    { type: "text", text: "Listing\u001b[2J\u001b]0;title\u0007\u009b\u202e first." },
    { type: "tool_use", id: "c1", name: "Bash", input: { command: `ls ${TOKEN}\u009b` } },
  ]),
  claude("user", [{ type: "tool_result", tool_use_id: "c1", content: "needle.txt" }]),
  claude("assistant", [{ type: "text", text: `Deployed. ${HOSTILE}` }]),
  result,
  claude("user", "Thanks"),
  claude("assistant", [{ type: "text", text: "Any time." }]),
  result,
];

/** A line of a session that Claude Code saved, `second` seconds into it. */
export const saved = (second, role, content, more = {}) => ({
  type: role,
  uuid: `u${second}`,
  sessionId: "s",
  cwd: "/home/dev/shop",
  timestamp: new Date(Date.UTC(2026, 0, 5, 12, 0, second)).toISOString(),
  message: { role, content, ...(role === "assistant" && { id: `m${second}` }) },
  ...more,
});

export const calling = (id, name, input) => [{ type: "tool_use", id, name, input }];
export const outcome = (id, content, more) => [
  { type: "tool_result", tool_use_id: id, content, ...more },
];

const by = (agentId) => ({ isSidechain: true, agentId });

/** The files of a scripted session whose subagent starts another, with a name that sorts first. */
export const DELEGATING = {
  "s.jsonl": [
    saved(0, "user", "Survey the code"),
    saved(1, "assistant", calling("task", "Task", { prompt: "Look around" })),
    saved(8, "user", outcome("task", "Looked")),
    saved(9, "assistant", "Surveyed."),
  ],
  "s/subagents/agent-b.jsonl": [
    saved(2, "user", "Look around", by("b")),
    saved(
      3,
      "assistant",
      calling("inner", "Task", { description: "Look closer", prompt: "Look closer" }),
      by("b"),
    ),
    saved(7, "user", outcome("inner", "Seen"), by("b")),
  ],
  "s/subagents/agent-a.jsonl": [
    saved(4, "user", "Look closer", by("a")),
    saved(5, "assistant", calling("deep", "Bash", { command: "ls depths" }), by("a")),
    saved(6, "user", outcome("deep", "pearl.txt"), by("a")),
  ],
};
