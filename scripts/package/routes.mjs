// What a client can ask of a built package's HTTP handler.
import { loadEntry } from "./built.mjs";

/** A new route needs a row here. After the routes comes one request for each refusal. */
const REQUESTS = [
  "GET /api/threads",
  "GET /api/threads/run/turns",
  "GET /api/threads/run/turns/1/reasoning",
  "HEAD /api/threads",
  "POST /api/threads",
  "GET /api/threads/%ff/turns",
  "GET /api/threads/forbidden/turns",
  "GET /api/threads/missing/turns",
  "GET /api/threads/broken/turns",
  "GET /api/threads/run/turns/0/reasoning",
  "GET /api/threads/run/turns/2/reasoning",
  "GET /api/nonesuch",
];

const call = { type: "tool", id: "a", callId: "a", name: "search", status: "succeeded" };
const TURNS = [{ id: "1", status: "completed", items: [call] }];

function shapeOf(value) {
  if (Array.isArray(value)) return `[${shapeOf(value[0])}]`;
  if (value === null) return "null";
  if (typeof value !== "object") return typeof value;

  const fields = Object.entries(value).map(
    ([key, field]) => `${key}: ${key === "code" ? JSON.stringify(field) : shapeOf(field)}`,
  );
  return `{ ${fields.sort().join(", ")} }`;
}

/** Each request, with the status and the shape of its answer. No socket is opened. */
export async function routesOf(root) {
  const { createReasoningHandler } = await loadEntry(root, "./server");
  const handler = createReasoningHandler({
    authorize: (_, threadId) => threadId !== "forbidden",
    listThreads: () => ["run"],
    async getTurns(threadId) {
      if (threadId === "broken") throw new Error("The database is down.");
      return threadId === "run" ? TURNS : undefined;
    },
    onError() {},
  });

  return Promise.all(
    REQUESTS.map(async (line) => {
      const [method, path] = line.split(" ");
      const response = await handler(new Request(`http://localhost${path}`, { method }));
      const shape = response.body ? ` ${shapeOf(await response.json())}` : "";
      return `${line} -> ${response.status}${shape}`;
    }),
  );
}
