import { decisionLog, type DecisionLogOptions, type Turn } from "@stepfold/core";
import { checkTurn, maskingFor, narrativeOf, sameMembers } from "@stepfold/core/internal";
import { decoded, json, problem, refuseMethod } from "./responses.ts";

type Awaitable<Value> = Value | Promise<Value>;

/** The options of `createReasoningHandler`. */
export type ReasoningHandlerOptions = DecisionLogOptions & {
  /** Whether the caller may see this thread, or with no `threadId` the list of threads. */
  readonly authorize: (request: Request, threadId: string | undefined) => Awaitable<boolean>;
  /** A thread's turns, or nothing where there is no such thread. */
  readonly getTurns: (
    threadId: string,
    request: Request,
  ) => Awaitable<readonly Turn[] | null | undefined>;
  /** The threads' ids. Only those that the caller may see are listed. Default: there is no list. */
  readonly listThreads?: (request: Request) => Awaitable<Iterable<string>>;
  /** What comes before `/threads`. Default: `/api`. */
  readonly basePath?: string;
  /** Hears what a callback threw. The caller learns only that it failed. Default: `console.error`. */
  readonly onError?: (error: unknown) => void;
};

const ROUTE = /^\/threads(?:\/([^/]+)(?:\/turns(?:\/([^/]+)\/reasoning)?)?)?\/?$/;

/** A turn that is beyond repair keeps its place, so that the numbers of the others hold. */
function checked(turn: Turn | undefined): Turn {
  return checkTurn(turn).turn ?? { id: "unreadable", status: "interrupted", items: [] };
}

/** Serves decision logs over HTTP, as a standard `(Request) => Response` handler. */
export function createReasoningHandler(
  options: ReasoningHandlerOptions,
): (request: Request) => Promise<Response> {
  const { authorize, getTurns, listThreads, onError = console.error } = options;
  if (typeof authorize !== "function" || typeof getTurns !== "function") {
    throw new TypeError("createReasoningHandler needs the functions `authorize` and `getTurns`.");
  }

  const base = (options.basePath ?? "/api").replace(/\/$/, "");

  const maskings = new WeakMap<
    readonly Turn[],
    { seen: readonly Turn[]; redact: DecisionLogOptions["redact"] }
  >();

  /** Reading a thread for its secrets costs more than the rest of a request, so it waits for a change. */
  function maskingOf(turns: readonly Turn[]) {
    const known = maskings.get(turns);
    if (known && sameMembers(known.seen, turns)) return known.redact;

    const redact = maskingFor(turns, options.redact);
    maskings.set(turns, { seen: [...turns], redact });
    return redact;
  }

  async function threads(request: Request): Promise<Response> {
    if (!listThreads) return problem("not-found", "This server does not list its threads.");

    const ids = [...(await listThreads(request))];
    const allowed = await Promise.all(ids.map(async (id) => authorize(request, id)));
    return json({ threads: ids.filter((_, at) => allowed[at]).map((threadId) => ({ threadId })) });
  }

  function entry(turn: Turn, index: number, settings: DecisionLogOptions) {
    return {
      turn: index + 1,
      status: turn.status,
      toolCalls: turn.items.filter(({ type }) => type === "tool").length,
      narrative: narrativeOf(turn, settings),
    };
  }

  async function answer(request: Request): Promise<Response> {
    const { pathname } = new URL(request.url);
    const route = pathname.startsWith(base) && ROUTE.exec(pathname.slice(base.length));
    if (!route) {
      return problem("not-found", `No such path. Try ${base}/threads/{id}/turns/{n}/reasoning.`);
    }

    const refusal = refuseMethod(request);
    if (refusal) return refusal;

    const [, id, n] = route;
    const threadId = id && decoded(id);
    if (id && !threadId) return problem("bad-request", "The thread id is not validly encoded.");

    // First, so that a stranger cannot learn which threads exist.
    if (!(await authorize(request, threadId))) {
      return problem("unauthorized", "The credentials are missing, or do not allow this.");
    }
    if (!threadId) return threads(request);

    if (n !== undefined && !/^0*[1-9]\d*$/.test(n)) {
      return problem("bad-turn-number", `"${n}" is not a turn number. Turns are counted from 1.`);
    }

    const turns = await getTurns(threadId, request);
    if (!turns) return problem("unknown-thread", `There is no thread "${threadId}".`);

    const settings = { ...options, redact: maskingOf(turns) };
    if (n === undefined)
      return json({ threadId, turns: turns.map((each, at) => entry(checked(each), at, settings)) });

    const turn = Number(n);
    if (turn > turns.length) {
      return problem("unknown-turn", `There is no turn ${n}: the thread has ${turns.length}.`);
    }
    return json({ threadId, turn, ...decisionLog(checked(turns[turn - 1]), settings) });
  }

  return async (request) => {
    const response = await answer(request).catch((error: unknown) => {
      onError(error);
      return problem("server-error", "The server could not read the thread.");
    });
    return request.method === "HEAD" ? new Response(null, response) : response;
  };
}
