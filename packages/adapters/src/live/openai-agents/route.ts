import { ANSWER } from "../../formats/openai-agents/route-records.ts";
import { asFields, asId } from "../../writer/fields.ts";
import { CANCELLED } from "../../writer/turn-tracker.ts";
import { claimInMemory } from "../claims.ts";
import { gone, jsonOf, refusal, repeated, unlessJson } from "../runs/refusals.ts";
import { actionOf, type Answer } from "./actions.ts";
import { relay, type StreamedRun } from "./relay.ts";
import { closingItems, endRecord, requestIdOf, type OwnItem, type Thread } from "./thread.ts";

/** What the route needs of a `RunState`. */
export type PausedRun = {
  readonly history: readonly unknown[];
  getInterruptions(): readonly unknown[];
  approve(item: unknown): void;
  reject(item: unknown, options: { message?: string }): void;
};

type ItemOf<State extends PausedRun> = State["history"][number];

/** What `createOpenAiAgentsRoute` takes. */
export type OpenAiAgentsRouteOptions<State extends PausedRun> = {
  /** `(saved) => RunState.fromString(agent, saved)` */
  readonly restore: (saved: string, request: Request) => Promise<State>;
  /** `(input, { signal }) => run(agent, input, { stream: true, signal })` */
  readonly run: (
    input: State | (ItemOf<State> | OwnItem)[],
    context: { readonly signal: AbortSignal; readonly request: Request },
  ) => Promise<StreamedRun<ItemOf<State>>>;
  /** Names the user, whose conversations are then kept apart. Without it, a `sessionId` is a secret. */
  readonly userOf?: (request: Request) => string | Promise<string>;
  /** Keeps each conversation as one string. Default: this process's memory of the last 1,000. */
  readonly storage?: {
    getItem(key: string): string | null | undefined | Promise<string | null | undefined>;
    setItem(key: string, value: string): unknown;
  };
  /** As for `createAllowGuard`: with several processes, an insert into a table that they share. */
  readonly claim?: (key: string) => boolean | Promise<boolean>;
  /** Hears why a run failed. The page is shown only the text that it returns. Default: logs it. */
  readonly onError?: (error: unknown) => string | void;
};

const MOST_THREADS = 1000;

function storageInMemory() {
  const threads = new Map<string, string>();
  return {
    getItem: (key: string) => threads.get(key),
    setItem(key: string, value: string) {
      threads.delete(key);
      const [oldest = ""] = threads.set(key, value).keys();
      if (threads.size > MOST_THREADS) threads.delete(oldest);
    },
  };
}

/**
 * Makes the server's half of `connectOpenAiAgents`: a handler for POST requests. It keeps each
 * conversation's history and its paused run, and resumes that run once, however many answers come.
 */
export function createOpenAiAgentsRoute<State extends PausedRun>({
  restore,
  run,
  userOf,
  storage = storageInMemory(),
  claim = claimInMemory(),
  onError = console.error,
}: OpenAiAgentsRouteOptions<State>): (request: Request) => Promise<Response> {
  type Saved = Thread<ItemOf<State>>;
  type Input = Parameters<typeof run>[0];
  /** The runs of this process, by their conversations. */
  const running = new Map<string, { readonly stop: () => void; readonly done: Promise<void> }>();

  async function read(key: string): Promise<Saved> {
    const saved = await storage.getItem(key);
    return saved ? JSON.parse(saved) : { history: [], log: [] };
  }

  const save = async (key: string, thread: Saved) => storage.setItem(key, JSON.stringify(thread));

  /** The thread is saved first, so that a crash leaves nothing to answer again. */
  async function respond(request: Request, key: string, thread: Saved, input: Input) {
    await save(key, thread);
    const controller = new AbortController();
    const stop = () => controller.abort();
    const signal = AbortSignal.any([controller.signal, request.signal]);
    const { readable, writable } = new TextEncoderStream();
    const page = writable.getWriter();
    const write = (line: string) => void page.write(`${line}\n`).catch(stop);
    page.closed.catch(stop);

    async function play(): Promise<void> {
      const start = () => run(input, { signal, request });
      const after = await relay(thread, { start, signal, write, onError });
      // Another process may have begun the next run meanwhile.
      if ((await read(key)).runId === thread.runId) await save(key, after);
      write(JSON.stringify(after.log.at(-1)));
    }

    const done = play()
      .catch((error: unknown) => {
        write(JSON.stringify(endRecord({ reason: "error", message: onError(error) ?? undefined })));
      })
      .finally(() => {
        if (running.get(key)?.stop === stop) running.delete(key);
        page.close().catch(stop);
      });
    running.set(key, { stop, done });

    const headers = { "content-type": "application/x-ndjson", "cache-control": "no-transform" };
    return new Response(readable, { headers });
  }

  async function takeMessage(request: Request, key: string, id: string, text: string) {
    running.get(key)?.stop();
    await running.get(key)?.done;

    const before = await read(key);
    const message = { role: "user" as const, content: text };
    const history = [...before.history, ...closingItems(before), message];
    const cancelled = before.paused ? [endRecord(CANCELLED)] : [];
    const log = [...before.log, ...cancelled, { ...message, id }];
    return respond(request, key, { history, log, runId: id }, history);
  }

  /** A pause is ended by one request only, which must address all that it asked. */
  async function claimPause(key: string, { paused, runId }: Saved, ids: readonly string[]) {
    const isWhole = paused?.requestIds.every((id) => ids.includes(id));
    return !!isWhole && (await claim(`${key} pause ${runId}`));
  }

  async function takeAnswers(request: Request, key: string, id: string, given: readonly Answer[]) {
    const before = await read(key);
    const state = before.paused && (await restore(before.paused.state, request));
    const ids = given.map(({ requestId }) => requestId);
    if (!state || !(await claimPause(key, before, ids))) return gone();

    const log = [...before.log];
    for (const item of state.getInterruptions()) {
      const answer = given.find(({ requestId }) => requestId === requestIdOf(item));
      if (answer?.approved) state.approve(item);
      else state.reject(item, { message: answer?.reason });
      log.push({ type: ANSWER, ...answer });
    }
    return respond(request, key, { history: before.history, log, runId: id }, state);
  }

  async function takeCancel(key: string, requestIds: readonly string[]) {
    const before = await read(key);
    if (!(await claimPause(key, before, requestIds))) return gone();
    await save(key, { ...before, paused: undefined, log: [...before.log, endRecord(CANCELLED)] });
    return new Response(null, { status: 204 });
  }

  return async (request) => {
    const refused = unlessJson(request);
    if (refused) return refused;

    const body = await jsonOf(request);
    const sessionId = asId(asFields(body)["sessionId"]);
    const action = actionOf(body);
    if (!sessionId || !action) return refusal(400, "This is not a request of connectOpenAiAgents.");

    const key = JSON.stringify([(await userOf?.(request)) ?? "", sessionId]);
    if (action.type === "history") return Response.json((await read(key)).log);
    if (action.type === "cancel") return takeCancel(key, action.requestIds);

    if (!(await claim(`${key} request ${action.id}`))) return repeated();
    return action.type === "message"
      ? takeMessage(request, key, action.id, action.text)
      : takeAnswers(request, key, action.id, action.answers);
  };
}
