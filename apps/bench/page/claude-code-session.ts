import { line, repeat, section } from "./texts.ts";

const uuid = () => crypto.randomUUID();
const token = (prefix: string) => `${prefix}_${uuid().replaceAll("-", "").slice(0, 24)}`;

/** A generated session file of at least `size` characters, shaped as Claude Code writes one. */
export function claudeCodeSession(size: number): { text: string; turns: number } {
  const sessionId = uuid();
  const lines: string[] = [];
  let length = 0;
  let parentUuid: string | null = null;

  function write(fields: object): void {
    const id = uuid();
    const timestamp = new Date(Date.UTC(2026, 0, 1) + lines.length * 700).toISOString();
    const place = { isSidechain: false, userType: "external", cwd: "/home/dev/shop", sessionId };
    const build = { version: "2.0.42", gitBranch: "main" };
    const text = JSON.stringify({ parentUuid, ...place, ...build, ...fields, uuid: id, timestamp });

    parentUuid = id;
    lines.push(text);
    length += text.length + 1;
  }

  /** One response of the model takes a line for each of its blocks. */
  function respond(blocks: readonly object[], stop_reason: string): void {
    const head = { model: "claude-sonnet-4-5", id: token("msg"), type: "message" };
    const requestId = token("req");
    const usage = {
      input_tokens: 10,
      cache_creation_input_tokens: 1200,
      cache_read_input_tokens: 16_000,
      cache_creation: { ephemeral_5m_input_tokens: 1200, ephemeral_1h_input_tokens: 0 },
      output_tokens: 400,
      service_tier: "standard",
    };
    for (const block of blocks) {
      const message = { ...head, role: "assistant", content: [block], stop_reason, usage };
      write({ message, requestId, type: "assistant" });
    }
  }

  function read(n: number) {
    const filePath = `/home/dev/shop/src/file-${n}.ts`;
    const content = repeat(30, line);
    return {
      use: { name: "Read", input: { file_path: filePath } },
      content: repeat(30, (index) => `${String(index + 1).padStart(6)}→${line(index)}`),
      toolUseResult: { type: "text", file: { filePath, content, numLines: 30, startLine: 1 } },
    };
  }

  function edit(n: number) {
    const filePath = `/home/dev/shop/src/file-${n}.ts`;
    const [before, after] = [line(n), line(n + 1)];
    const hunk = { oldStart: 4, oldLines: 1, newStart: 4, newLines: 1 };
    const structuredPatch = [{ ...hunk, lines: [`-${before.trim()}`, `+${after.trim()}`] }];
    return {
      use: { name: "Edit", input: { file_path: filePath, old_string: before, new_string: after } },
      content: `The file ${filePath} has been updated.`,
      toolUseResult: { filePath, oldString: before, newString: after, structuredPatch },
    };
  }

  function run(n: number) {
    const stdout = repeat(12, (index) => `ok ${index + 1} - totals, case ${n}\n`);
    return {
      use: { name: "Bash", input: { command: `npm test -- case-${n}`, description: "Run tests" } },
      content: stdout,
      toolUseResult: { stdout, stderr: "", interrupted: false, isImage: false },
    };
  }

  function work(n: number): void {
    const thinking = `Invoice ${n} may round each line before the sum is taken. `.repeat(8);
    const calls = [read(n), edit(n), run(n)].map((call) => ({ ...call, id: token("toolu") }));
    const uses = calls.map(({ id, use }) => ({ type: "tool_use", id, ...use }));
    respond([{ type: "thinking", thinking, signature: repeat(20, uuid) }, ...uses], "tool_use");

    for (const { id, content, toolUseResult } of calls) {
      const result = { tool_use_id: id, type: "tool_result", content };
      write({ type: "user", message: { role: "user", content: [result] }, toolUseResult });
    }
  }

  let turns = 0;
  for (; length < size; turns++) {
    write({ type: "user", message: { role: "user", content: `Why is total ${turns} off?` } });
    work(turns * 2);
    work(turns * 2 + 1);
    respond([{ type: "text", text: section(turns) }], "end_turn");
  }
  return { text: lines.join("\n"), turns };
}
