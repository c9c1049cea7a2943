import { asFields, asId, asList, asText, type Fields } from "../../writer/fields.ts";
import { isAtEnd } from "../../formats/langgraph/state.ts";
import { keyed, type Keyed } from "./sections.ts";
import type { LangGraphClient } from "./use-stream.ts";

/** How a thread stands on the server. */
export type Reading = {
  readonly messages: Keyed[];
  readonly checkpointId: string | undefined;
  /** The runs that are queued or running. */
  readonly activeRunIds: readonly string[];
  readonly lastRun: { readonly id: string; readonly status: unknown } | undefined;
  /** Those of the tasks that have neither finished nor failed. */
  readonly interrupts: readonly unknown[];
  /** Those of any task. The server takes the next message for an answer to them. */
  readonly listsInterrupts: boolean;
  readonly taskError: unknown;
  /** A run took the graph to its end. */
  readonly isFinished: boolean;
  readonly hasNext: boolean;
  /** Undefined where the server does not give a thread's metadata. */
  readonly metadata: Fields | undefined;
};

const PATIENCE_MS = 15_000;

/** Servers list runs in either order, so all are read. This is the most that they give at once. */
const RUNS = { limit: 1000, select: ["run_id", "status", "created_at"] };

/** These statuses say that the server has no such route, or none for this user. */
const NOT_OFFERED: readonly unknown[] = [403, 404, 405, 501];

export async function ifOffered<Result>(request: Promise<Result>): Promise<Result | undefined> {
  try {
    return await request;
  } catch (error) {
    if (NOT_OFFERED.includes(asFields(error)["status"])) return undefined;
    throw error;
  }
}

function timed<Options extends object>(options: Options) {
  return { ...options, signal: AbortSignal.timeout(PATIENCE_MS) };
}

function checkpointIdOf(checkpoint: unknown): string | undefined {
  return asId(asFields(checkpoint)["checkpoint_id"]);
}

/** One thread of an agent server. None of these requests runs the graph. */
export class AgentServer {
  private readonly client: LangGraphClient;
  private readonly threadId: string;
  private readonly messagesKey: string;

  constructor(client: LangGraphClient, threadId: string, messagesKey: string) {
    this.client = client;
    this.threadId = threadId;
    this.messagesKey = messagesKey;
  }

  /** Undefined if the server has no such thread. */
  async read(): Promise<Reading | undefined> {
    const { client, threadId } = this;

    // The runs come first: a state that is read after the last of them has ended is final.
    const listed = await ifOffered(client.runs.list(threadId, timed(RUNS)));
    const [saved, thread] = await Promise.all([
      ifOffered(client.threads.getState(threadId, undefined, timed({}))),
      ifOffered(client.threads.get(threadId, timed({}))),
    ]);
    if (!saved) return undefined;

    const runs = asList(listed)
      .map(asFields)
      .map((run) => ({
        id: asId(run["run_id"]) ?? "",
        status: run["status"] ?? "running",
        time: asText(run["created_at"]) ?? "",
      }))
      .sort((one, other) => Date.parse(one.time) - Date.parse(other.time));
    const active = runs.filter(({ status }) => status === "pending" || status === "running");

    const state = asFields(saved);
    const tasks = asList(state["tasks"]).map(asFields);
    const paused = tasks.filter(
      ({ error, result }) => !error && Object.keys(asFields(result)).length === 0,
    );

    return {
      messages: this.messagesOf(state),
      checkpointId: checkpointIdOf(state["checkpoint"]),
      activeRunIds: active.map(({ id }) => id),
      lastRun: runs.at(-1),
      interrupts: paused.flatMap(({ interrupts }) => asList(interrupts)),
      listsInterrupts: tasks.some(({ interrupts }) => asList(interrupts).length > 0),
      taskError: tasks.find(({ error }) => error)?.["error"],
      isFinished: isAtEnd(state) && tasks.length === 0,
      hasNext: asList(state["next"]).length > 0 || tasks.length > 0,
      metadata: thread === undefined ? undefined : asFields(asFields(thread)["metadata"]),
    };
  }

  async untilEnded(runId: string): Promise<void> {
    await this.client.runs.join(this.threadId, runId);
  }

  async cancel(runIds: readonly string[]): Promise<void> {
    // A run that has ended in the meantime is not found.
    await Promise.all(
      runIds.map((id) => ifOffered(this.client.runs.cancel(this.threadId, id, true))),
    );
  }

  async setMetadata(metadata: Fields): Promise<void> {
    await this.client.threads.update(this.threadId, timed({ metadata }));
  }

  /**
   * Keeps what the unfinished step has done, drops the rest of it, and adds these messages. With
   * `from`, they are added to that checkpoint instead, as a new branch.
   */
  async close(messages: readonly Fields[], from?: string): Promise<void> {
    if (from === undefined) await this.write("__end__", null);
    if (messages.length === 0) return;

    // Only `__start__` is a node of every graph. What it would set going is dropped again.
    await this.write("__start__", { [this.messagesKey]: messages }, from);
    await this.write("__end__", null);
  }

  /** Makes a checkpoint the thread's newest, so a reload shows it and the next run goes on from it. */
  async moveTo(checkpointId: string): Promise<void> {
    await this.write("__copy__", null, checkpointId);
  }

  /** The last checkpoint, on the way to `head`, that does not yet hold the message. */
  async checkpointBefore(messageId: string, head: string): Promise<string | undefined> {
    // Each checkpoint comes with all of its messages, and most retries are of the last turn.
    for (let limit = 16; ; limit *= 4) {
      const history = await this.client.threads.getHistory(this.threadId, { limit });
      const states = new Map(
        history.map(asFields).map((state) => [checkpointIdOf(state["checkpoint"]), state]),
      );

      let id: string | undefined = head;
      for (let state = states.get(id); state; state = states.get(id)) {
        if (!this.messagesOf(state).some(({ key }) => key === messageId)) return id;
        states.delete(id);
        id = checkpointIdOf(state["parent_checkpoint"]);
      }
      if (id === undefined || history.length < limit) return undefined;
    }
  }

  private async write(asNode: string, values: unknown, checkpointId?: string): Promise<void> {
    await this.client.threads.updateState(this.threadId, timed({ values, asNode, checkpointId }));
  }

  private messagesOf(state: Fields): Keyed[] {
    return keyed(asList(asFields(state["values"])[this.messagesKey]));
  }
}
