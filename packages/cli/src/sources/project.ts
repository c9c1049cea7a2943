import { lookUp } from "@stepfold/core/internal";

const CWD = /"cwd"\s*:\s*"((?:[^"\\]|\\.)+)"/;

/** Where each coding agent notes its working folder. Each pattern captures a part of a JSON string. */
const NOTES: Record<string, readonly RegExp[]> = {
  "claude-code": [CWD],
  acp: [CWD],
  codex: [CWD, /<cwd>([^<"]+)<\/cwd>/, /Current working directory: ([^"]+?)\\n/],
  gemini: [/Workspace Directories:\*\*\\n\s*- ([^"]+?)\\n/],
  opencode: [/"directory"\s*:\s*"((?:[^"\\]|\\.)+)"/],
};

/** The folder that the agent worked in, from the start of its transcript. No turn holds it. */
export function projectIn(head: string, format = ""): string | undefined {
  const found = lookUp(NOTES, format)?.flatMap((note) => note.exec(head)?.[1] ?? []);
  try {
    return found?.[0] && String(JSON.parse(`"${found[0]}"`));
  } catch {
    return undefined;
  }
}
