import { pipeUIMessageStreamToResponse, validateUIMessages } from "ai";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { createAllowGuard } from "stepfold/server";
import { z } from "zod";
import { buildInMemory } from "../../../scripts/host-build.mjs";
import { createAgent, type Env } from "./agent.ts";
import { bodyOf, isOwnPage, reply } from "./http.ts";
import { namingRequest } from "./naming.ts";
import { createProject, type Project } from "./project.ts";
import { openSessions, sessionChange, sessionId } from "./saved-sessions.ts";

const MEDIA_TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
};

const session = z.object({ id: sessionId });
const chatRequest = session.extend({ messages: z.array(z.unknown()) });

type Route = (body: unknown, signal: AbortSignal, response: ServerResponse) => Promise<unknown>;

type Options = {
  readonly env: Env;
  /** With 0, any free one. */
  readonly port: number;
  /** The folder that keeps the sessions. Default: a temporary one, which goes with the server. */
  readonly sessions?: string;
  /** Sets the scripted model's speed. */
  readonly pace?: () => Promise<unknown>;
};

/** Serves the page and its agent on the loopback interface. Each session has its own project. */
export async function startPlayground({ env, port, pace, sessions }: Options) {
  const agent = createAgent(env, pace);
  const { modelName, isScripted } = agent;
  const page = await buildInMemory(fileURLToPath(new URL("../page", import.meta.url)));

  const server = createServer();
  await once(server.listen(port, "127.0.0.1"), "listening");
  const folder = await mkdtemp(join(tmpdir(), "stepfold-playground-"));
  const saved = openSessions(sessions ?? join(folder, "sessions"));
  const findRepeat = createAllowGuard();
  const projects = new Map<string, Promise<Project>>();

  function projectOf(id: string): Promise<Project> {
    const project = projects.get(id) ?? createProject(join(folder, String(projects.size)));
    projects.set(id, project);
    return project;
  }

  const routes: Record<string, Route> = {
    "/api/model": async () => ({ modelName, isScripted }),
    "/api/files": async (body) => (await projectOf(session.parse(body).id)).list(),
    "/api/sessions": async () => saved.list(),
    "/api/save": async (body) => saved.save(sessionChange.parse(body)) ?? null,
    "/api/remove": async (body) => saved.remove(session.parse(body).id) ?? null,
    "/api/name": (body, signal) => agent.name(namingRequest.parse(body), signal),

    async "/api/chat"(body, signal, response) {
      const { id, messages } = chatRequest.parse(body);
      const repeat = await findRepeat(messages);
      if (repeat) return reply(response, repeat.status, "text/plain", await repeat.text());

      const stream = await agent.answer(
        await validateUIMessages({ messages }),
        await projectOf(id),
        signal,
      );
      return pipeUIMessageStreamToResponse({ response, stream });
    },
  };

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!isOwnPage(request))
      return reply(response, 403, "text/plain", "Only the playground's own page is served.");

    const [given = "/"] = request.url?.split("?") ?? [];
    const path = given === "/" ? "/index.html" : given;
    const file = page.get(path);
    if (file) return reply(response, 200, MEDIA_TYPES[extname(path)] ?? "text/plain", file);

    const route = request.method === "POST" && Object.hasOwn(routes, path) && routes[path];
    if (!route) return reply(response, 404, "text/plain", "There is nothing at this address.");

    const stop = new AbortController();
    response.on("close", () => stop.abort());
    const result = await route(await bodyOf(request), stop.signal, response);
    if (result !== undefined) reply(response, 200, "application/json", JSON.stringify(result));
  }

  server.on("request", (request, response) => {
    serve(request, response).catch((error: unknown) => {
      if (response.headersSent) response.destroy();
      else reply(response, 400, "text/plain", agent.describeError(error));
    });
  });

  const address = server.address();
  return {
    url: `http://127.0.0.1:${typeof address === "object" ? address?.port : port}`,
    modelName,
    async close() {
      server.close();
      server.closeAllConnections();
      await rm(folder, { recursive: true, force: true });
    },
  };
}
