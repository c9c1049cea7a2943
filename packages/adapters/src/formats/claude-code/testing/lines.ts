// Scripted lines of Claude Code.

let count = 0;

export const user = (content: unknown, more?: object) => ({
  type: "user",
  uuid: `line-${++count}`,
  message: { role: "user", content },
  ...more,
});

export const assistant = (id: string, block: object, more?: object, envelope?: object) => ({
  type: "assistant",
  uuid: `line-${++count}`,
  message: { id, role: "assistant", model: "scripted", content: [block], ...envelope },
  ...more,
});

export const system = (subtype: string, more?: object) => ({ type: "system", subtype, ...more });
export const finish = (more?: object) => ({ type: "result", subtype: "success", ...more });
export const partial = (event: object) => ({ type: "stream_event", event });

/** As a session file holds them: one second apart, from the epoch. */
export function saved(...lines: object[]) {
  return lines.map((line, second) => ({
    sessionId: "session",
    timestamp: new Date(second * 1000).toISOString(),
    ...line,
  }));
}

export const REFUSED = "The user doesn't want to proceed with this tool use. It was rejected.";
