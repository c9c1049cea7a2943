// Turns in every state, whose text has no Latin letter.
import { endReasons, reduceEvents } from "@stepfold/core";
import * as events from "../../../../core/src/testing/events.ts";
import { pixel } from "../../parts/tool-views/testing/calls.ts";

const { answer, ask, begin, end, finish, say, start, think, thought, user } = events;

export const M = "жж";
const lines = (count, line = (at) => `${M} ${at}`) =>
  Array.from({ length: count }, (_, at) => line(at)).join("\n");

/** The Latin words that the data cannot do without: the names that pick a view, and three codes. */
export const DATA_WORDS =
  /\b(file_path|old_string|new_string|TodoWrite|WebSearch|WriteFile|EUR|HTTP|json)\b/g;

const MARKDOWN = `${M}[^1] ![](/${M})

- [x] ${M}

| ${M} |
| - |
| ${M} |

\`\`\`
${M}
\`\`\`

[^1]: ${M}`;

const edit = { file_path: M, old_string: lines(30), new_string: `${lines(30)}\n${M}` };
const call = (id, facts, result = {}) => [start(id, { name: M, ...facts }), end(id, result)];
const change = (id, each) => call(id, { kind: "edit", changes: [{ path: M, ...each }] });
const upsert = (item) => ({ type: "upsert", item: { id: item.type, ...item } });
const notice = (more) => ({ type: "notice", level: "info", text: "", ...more });
const reasoning = (id) => [think(id, M), thought(id)];

const KINDS = "read edit delete move search execute fetch think agent other".split(" ");
const RISKS = ["safe", "low", "medium", "high", "critical"];
const METHODS = ["auto", "user", "session", "always", "trusted"];
const SCOPES = ["once", "turn", "session", "always"];
const NOTICES =
  "compaction compacting compaction-failed retry limit-near limit-reached rollback not-saved agent-message subagent unreadable";

const questions = [
  { id: "1", text: M, choices: [{ value: "true" }, { value: "false" }] },
  { id: "2", text: M, choices: [{ value: M, description: M }], multiple: true, freeText: true },
];

const SCENES = {
  "rows of every status": [
    reasoning("r"),
    KINDS.map((kind, at) =>
      call(kind, { kind, title: M, risk: RISKS[at], approvalMethod: METHODS[at] }, { output: M }),
    ),
    ["failed", "denied", "cancelled", "interrupted"].map((status) =>
      call(status, { rationale: M, alternatives: [M] }, { status, error: M, exitCode: 1 }),
    ),
    call("blocked", { name: "" }, { status: "denied", deniedBy: "policy" }),
    start("pending", { name: M, status: "pending" }),
    start("running", { name: M }),
    start("waiting", { name: M }),
    ask("q", "waiting"),
    { type: "iteration", maxIterations: 5 },
  ],
  "tool views": [
    call("edit", { kind: "edit", input: { ...edit, replace_all: true } }),
    call("write", { name: "WriteFile", input: { file_path: M, content: lines(900) } }),
    change("patch", { patch: `@@ -4,2 +4,2 @@\n ${M}\n-${M}\n+${M}${M}\n` }),
    change("path", {}),
    call("run", { kind: "execute", input: { cmd: M } }, { output: lines(4000), status: "failed" }),
    call("read", { kind: "read" }, { output: lines(3, (at) => `${at + 7}\t${M}`) }),
    call("web", { name: "WebSearch" }, { output: [{ title: M, url: `http://1.1/${M}` }] }),
    call("image", {}, { output: [{ type: "image", mimeType: "image/png", data: pixel }] }),
    call("todo", { name: "TodoWrite", input: { todos: [{ content: M, status: "pending" }] } }),
    call("agent", { kind: "agent", input: { prompt: M } }, { output: M }),
    call("child", { parentId: "agent", input: { [M]: M } }, { output: "" }),
    call("long", {}, { output: M.repeat(20_000) }),
  ],
  cards: [
    KINDS.map((kind) => [start(kind, { name: M, kind, input: { [M]: M } }), ask(kind, kind)]),
    start("diff", { name: M, kind: "edit", input: edit }),
    ask("diff", "diff"),
    start("all", { name: M, input: { [M]: M } }),
    ask("all", "all", { scopes: SCOPES, acceptsReason: true, acceptsEdit: true, risk: "high" }),
    ask("question", undefined, { questions, message: M }),
  ],
  receipts: [
    ["allowed", "denied", "cancelled", "expired"].map((status) => [
      [start(status, { name: M }), ask(status, status), answer(status, status, { reason: M })],
      [ask(`${status}?`, undefined, { questions }), answer(`${status}?`, status)],
    ]),
    SCOPES.map((scope) => [
      ask(scope, undefined, { toolName: M }),
      answer(scope, "allowed", { scope }),
    ]),
    finish(),
  ],
  "messages and notices": [
    { ...user(M), attachments: [{}] },
    { type: "reasoning-redacted", id: "hidden" },
    ["info", "success", "warning", "error", "cancelled"].map((level) =>
      notice({ level, text: M, details: M }),
    ),
    NOTICES.split(" ").map((kind) => notice({ kind })),
    upsert({
      type: "plan",
      entries: ["pending", "in-progress", "completed", "cancelled"].map((status) => ({
        text: M,
        status,
      })),
    }),
    upsert({ type: "source", title: M, quote: M }),
    upsert({ type: "file" }),
    upsert({ type: "custom", name: M, data: M }),
    reasoning("r"),
    say("answer", MARKDOWN),
    { type: "iteration", maxIterations: 5, model: M },
    { type: "usage", inputTokens: 9, outputTokens: 9, cacheReadTokens: 9, cacheWriteTokens: 9 },
    { type: "usage", cost: 1, currency: "EUR" },
    finish(),
  ],
  "a model that has not answered": [user(M)],
  "a model that is thinking": [think("r", M)],
  "every ending": Object.keys(endReasons)
    .filter((reason) => reason !== "in-progress")
    .map((reason) => [begin(reason), say(reason, M), finish(reason)]),
};

export const scenes = Object.entries(SCENES).map(([name, all]) => {
  const timed = [begin(), ...all.flat(3)].map((event, at) => ({ ...event, at: 1000 + at * 100 }));
  return [name, reduceEvents([], timed)];
});
