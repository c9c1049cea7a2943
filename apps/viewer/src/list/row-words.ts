const AGENTS = new Map([
  ["claude-code", "Claude Code"],
  ["codex", "Codex"],
  ["gemini", "Gemini"],
]);

export const agentOf = (format = "") => AGENTS.get(format) ?? format;

/** A project goes by the last part of its folder's path. */
export const folderName = (path: string) => path.split(/[\\/]/).findLast(Boolean) ?? path;
