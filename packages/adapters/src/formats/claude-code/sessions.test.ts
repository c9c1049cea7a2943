import { describe, expect, test } from "vitest";
import { result, text, thinking, toolUse } from "../anthropic/testing/messages.ts";
import { expectToSurviveMangling } from "../../testing/mangling.ts";
import { itemsOf, outline } from "../../testing/outline.ts";
import { replay } from "../../testing/replay.ts";
import { createClaudeCodeAdapter } from "./adapter.ts";
import { assistant, REFUSED, saved, system, user } from "./testing/lines.ts";

const read = (...lines: object[]) => replay(createClaudeCodeAdapter(), saved(...lines));
const call = () => assistant("m1", toolUse("a", "Bash", { command: "ls" }));
const answer = () => assistant("m9", text("Done"));
const failed = (content: string) => user([result("a", content, true)]);
const apiError = (words: string, more?: object) =>
  assistant("e", text(words), { isApiErrorMessage: true, ...more }, { model: "<synthetic>" });

describe("a saved turn", () => {
  test.each([
    [
      "completed",
      "its answer has a stop reason",
      [assistant("m", text("Done"), {}, { stop_reason: "end_turn" })],
    ],
    ["completed", "its duration was noted", [answer(), system("turn_duration")]],
    [
      "cancelled",
      "a call that had begun is worded as refused",
      [
        call(),
        { type: "progress", parentToolUseID: "a", data: { type: "bash_progress" } },
        failed(REFUSED),
      ],
    ],
    ["unknown", "the agent answered", [call(), user([result("a", "ok")]), answer()]],
    ["unknown", "the agent went on after a denial", [call(), failed(REFUSED), answer()]],
    [
      "tool-denied",
      "a denial stopped it",
      [call(), failed(REFUSED), user("[Request interrupted by user for tool use]")],
    ],
    [
      "cancelled",
      "the user cut the answer",
      [answer(), user([text("[Request interrupted by user]")])],
    ],
    [
      "cancelled",
      "the user stopped a call",
      [call(), failed("[Request interrupted by user for tool use]")],
    ],
    ["interrupted", "a call has no result", [assistant("m1", text("Looking")), call()]],
    ["interrupted", "a result got no reply", [call(), user([result("a", "ok")])]],
    [
      "max-tokens",
      "the model ran out",
      [assistant("m", text("Lo"), {}, { stop_reason: "max_tokens" })],
    ],
    ["error", "the API failed", [apiError("API Error: 500")]],
    ["timeout", "the request timed out", [apiError("Request timed out")]],
    ["rate-limited", "the limit was hit", [apiError("Out of usage", { error: "rate_limit" })]],
  ])("is %s where %s, and ends with its own last line", (status, _, lines) => {
    const expected = { status, startedAt: 0, endedAt: lines.length * 1000 };
    expect(read(user("Go"), ...lines)).toMatchObject([expected]);
    expect(read(user("Go"), ...lines, { type: "last-prompt" }, user("Next"))[0]).toMatchObject(
      expected,
    );
  });

  test("shows an API error once, and not as the model's words", () => {
    expect(outline(read(user("Go"), apiError("API Error: 500")))).toEqual([
      ["error", "user Go", "notice API Error: 500"],
    ]);
  });

  test("counts a message once, however many lines it has, and a repeated line once", () => {
    const usage = { input_tokens: 3, output_tokens: 1 };
    const first = assistant("m1", thinking("Hm"), {}, { usage });
    const turns = read(
      user("Go"),
      first,
      first,
      assistant("m1", toolUse("a", "Read"), {}, { usage }),
      user([result("a", "ok")]),
      assistant(
        "m1",
        toolUse("b", "Read"),
        {},
        { usage: { ...usage, output_tokens: 40 }, stop_reason: "tool_use" },
      ),
      user([result("b", "ok")]),
      assistant("m2", thinking(""), {}, { usage }),
      assistant("m2", text("One "), {}, { usage }),
      assistant("m2", text("two"), {}, { usage }),
    );

    expect(outline(turns)).toEqual([
      [
        "unknown",
        "user Go",
        "reasoning Hm",
        "tool Read succeeded",
        "tool Read succeeded",
        "text One two",
      ],
    ]);
    expect(turns[0]).toMatchObject({ iterations: 2, usage: { inputTokens: 6, outputTokens: 40 } });
  });
});

describe("a user line", () => {
  test("gives only what the user typed", () => {
    const quoted = "Why is <system-reminder>x</system-reminder> here?";
    const turns = read(
      user("Caveat: ignore this", { isMeta: true }),
      user([
        text("<ide_opened_file>a.ts</ide_opened_file>"),
        text(`${quoted}\n<system-reminder>y</system-reminder>`),
      ]),
      call(),
      { type: "attachment", attachment: { type: "queued_command", prompt: "Faster" } },
      user([result("a", "ok")]),
      answer(),
      system("turn_duration"),
      assistant("s", text("No response requested."), {}, { model: "<synthetic>" }),
    );
    expect(outline(turns)).toEqual([
      ["completed", `user ${quoted}`, "tool Bash succeeded", "user Faster", "text Done"],
    ]);
  });

  test("shows commands as they were typed, with what they printed", () => {
    const turns = read(
      user("<command-name>/model</command-name>\n<command-args>opus</command-args>"),
      user("<local-command-stdout>Set to \u001b[1mopus\u001b[22m</local-command-stdout>"),
      user("<bash-input>pwd</bash-input>"),
      user("<bash-stdout>/app</bash-stdout><bash-stderr></bash-stderr>"),
      user("<command-message>init</command-message>\n<command-name>/init</command-name>"),
      user("Please analyze this codebase", { isMeta: true }),
      answer(),
    );
    expect(outline(turns)).toEqual([
      ["completed", "user /model opus", "notice Set to opus"],
      ["completed", "user !pwd", "notice /app"],
      ["unknown", "user /init", "text Done"],
    ]);
  });

  test("begins a turn without a prompt when a background task wakes the agent", () => {
    const done =
      "<task-notification>\n<status>completed</status>\n<summary>Built</summary>\n</task-notification>";
    expect(
      outline(read(user("Go"), answer(), user(done), assistant("m2", text("Good"))))[1],
    ).toEqual(["unknown", "notice Built", "text Good"]);
  });

  test("puts a compaction's summary in its notice, inside the turn", () => {
    const summary = user("So far", { isCompactSummary: true });
    const turns = read(user("Go"), system("compact_boundary"), summary, answer());

    expect(outline(turns)).toEqual([["unknown", "user Go", "notice (compaction)", "text Done"]]);
    expect(itemsOf(turns, "notice")).toMatchObject([{ kind: "compaction", details: "So far" }]);
  });
});

describe("a call", () => {
  test.each([
    ["Exit code 2\nNo", { status: "failed", exitCode: 2 }],
    ["<tool_use_error>No file</tool_use_error>", { status: "failed", error: "No file" }],
    [
      `${REFUSED} To tell you how to proceed, the user said:\nUse pnpm`,
      { status: "denied", deniedBy: "user", error: "Use pnpm" },
    ],
    [
      "Permission to use Bash with command ls has been denied.",
      { status: "denied", deniedBy: "policy" },
    ],
  ])("reads the error %j", (content, expected) => {
    expect(itemsOf(read(call(), failed(content)), "tool")).toMatchObject([expected]);
  });

  test("is not denied for printing the words of a refusal", () => {
    const output = `${REFUSED}\n<system-reminder>\nBe careful\n</system-reminder>\n`;
    expect(itemsOf(read(call(), user([result("a", output)])), "tool")).toMatchObject([
      { status: "succeeded", output: REFUSED, startedAt: 0, endedAt: 1000 },
    ]);
  });

  test("carries its edit as a patch", () => {
    const structuredPatch = [
      { oldStart: 3, oldLines: 1, newStart: 3, newLines: 1, lines: ["-a", "+b"] },
    ];
    const turns = read(
      call(),
      user([result("a", "ok")], { toolUseResult: { filePath: "f", structuredPatch } }),
    );
    expect(itemsOf(turns, "tool")[0]?.changes).toEqual([
      { path: "f", patch: "@@ -3,1 +3,1 @@\n-a\n+b" },
    ]);
  });

  test("keeps what the user answered to a question", () => {
    const answers = { "Which?": "A" };
    const ask = assistant(
      "m",
      toolUse("a", "AskUserQuestion", { questions: [{ question: "Which?" }] }),
    );
    const turns = read(ask, user([result("a", "ok")], { toolUseResult: { answers } }));
    expect(itemsOf(turns, "approval")).toMatchObject([{ status: "allowed", response: answers }]);
  });
});

describe("a plan", () => {
  const did = (id: string, name: string, input: object, toolUseResult?: object) => [
    assistant(id, toolUse(id, name, input)),
    user([result(id, "ok")], { toolUseResult }),
  ];

  test("follows TodoWrite in place, beside its calls", () => {
    const write = (id: string, status: string) =>
      did(id, "TodoWrite", { todos: [{ content: "Test", status }] });
    const turns = read(...write("a", "pending"), ...write("b", "in_progress"));

    expect(itemsOf(turns, "plan")).toMatchObject([
      { entries: [{ text: "Test", status: "in-progress" }] },
    ]);
    expect(itemsOf(turns, "tool")).toHaveLength(2);
  });

  test("follows the task tools", () => {
    const turns = read(
      ...did("a", "TaskCreate", { subject: "One" }, { task: { id: "7" } }),
      ...did("b", "TaskCreate", { subject: "Two" }, { task: { id: "8" } }),
      ...did("c", "TaskUpdate", { taskId: "8", status: "completed" }),
      ...did("d", "TaskUpdate", { taskId: "7", status: "deleted" }),
    );
    expect(itemsOf(turns, "plan")[0]?.entries).toEqual([{ text: "Two", status: "completed" }]);
  });

  test("is shown when it is proposed", () => {
    const turns = read(assistant("m", toolUse("a", "ExitPlanMode", { plan: "# Steps" })));
    expect(itemsOf(turns, "plan")).toMatchObject([{ markdown: "# Steps" }]);
  });
});

describe("a subagent", () => {
  const start = [user("Go"), assistant("m1", toolUse("t", "Task", { prompt: "Look" }))];
  const end = [user([result("t", "Seen")], { toolUseResult: { agentId: "g" } }), answer()];
  const work = [user("Look"), assistant("c1", toolUse("c", "Read")), user([result("c", "ok")])];

  const progress = work.map((message) => ({
    type: "progress",
    parentToolUseID: "t",
    data: { type: "agent_progress", message },
  }));
  const file = work.map((line) => ({ ...line, isSidechain: true, agentId: "g" }));
  const inline = work.map((line, index) => ({
    ...line,
    isSidechain: true,
    parentUuid: work[index - 1]?.uuid ?? null,
  }));
  const next = [user("Next"), assistant("m2", text("Yes"))];

  test.each([
    ["progress lines", [...start, ...progress, ...end, ...next]],
    ["its own file, after the session's", [...start, ...end, ...next, ...file]],
    ["both of those", [...start, ...progress, ...end, ...next, ...file]],
    ["sidechain lines in the session", [...start, ...inline, ...end, ...next]],
  ])("is nested in its call from %s", (_, lines) => {
    const [first, second] = outline(read(...lines));
    expect(first?.toSorted()).toEqual([
      "text Done",
      "tool Read succeeded in t",
      "tool Task succeeded",
      "unknown",
      "user Go",
    ]);
    expect(second).toEqual(["unknown", "user Next", "text Yes"]);
  });

  test("is a conversation of its own when its file is read alone", () => {
    expect(outline(read(...file, { ...answer(), isSidechain: true }))).toEqual([
      ["unknown", "user Look", "tool Read succeeded", "text Done"],
    ]);
  });

  test("survives mangled lines", () => {
    expectToSurviveMangling(
      createClaudeCodeAdapter,
      saved(...start, ...progress, ...file, ...end, ...next, failed(REFUSED)),
    );
  });
});
