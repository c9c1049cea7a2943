import { homedir } from "node:os";
import { join } from "node:path";
import type { Place } from "./find-sources.ts";

/** Where Claude Code, Codex and Gemini CLI keep this user's sessions. The folders need not exist. */
export function ownFolders(): Place[] {
  const claude = process.env["CLAUDE_CONFIG_DIR"] || join(homedir(), ".claude");
  const codex = process.env["CODEX_HOME"] || join(homedir(), ".codex");
  const gemini = join(process.env["GEMINI_CLI_HOME"] || homedir(), ".gemini");

  return [
    // Older versions put each subagent's file beside the sessions.
    { path: join(claude, "projects"), sessions: /(?:^|\/)(?!agent-)[^/]+\.jsonl$/, depth: 1 },
    { path: join(codex, "sessions"), sessions: /\.jsonl?$/ },
    { path: join(codex, "archived_sessions"), sessions: /\.jsonl?$/ },
    { path: join(gemini, "tmp"), sessions: /\/chats\/[^/]+\.jsonl?$/, depth: 2 },
  ];
}
