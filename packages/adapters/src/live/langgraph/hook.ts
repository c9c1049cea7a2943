import { isRecord, mayHaveArrived } from "@stepfold/core/internal";
import { asFields, asId, asList, asNumber, asText, type Fields } from "../../writer/fields.ts";
import { resumeCommand, type LangGraphCommand } from "../../formats/langgraph/commands.ts";
import { newId } from "../new-id.ts";
import { AgentServer } from "./agent-server.ts";
import { chosenBranch } from "./mount.ts";
import { Replay } from "./replay.ts";
import type { Keyed } from "./sections.ts";
import type { UseStreamOptions, UseStreamResult } from "./use-stream.ts";

/** The assistant's id in `@langchain/react` where a custom adapter stands in for a server. */
const NO_ASSISTANT = "_";

/** A custom transport reports a status by its text alone. */
const REFUSED_TEXT =
  /^Failed to stream: (?:Bad Request|Unauthorized|Payment|Forbidden|Not Found|Method|Conflict|Payload|Content Too|Unprocessable|Too Many)/;

export function statusOf(error: unknown): number | undefined {
  const { status, message } = asFields(error);
  return asNumber(status ?? /^Protocol request failed: (\d{3})/.exec(asText(message) ?? "")?.[1]);
}

/** The server turned the request down. After any other failure it may have acted on it. */
export function wasRefused(error: unknown): boolean {
  const { name, message } = asFields(error);
  const status = statusOf(error);
  if (status !== undefined) return !mayHaveArrived({ status });
  return name === "ProtocolError" || REFUSED_TEXT.test(asText(message) ?? "");
}

/** The SDK that `@langchain/react` uses sends a command again after a 5xx or a lost connection. */
async function withoutRetries(stream: UseStreamResult, send: () => Promise<void>): Promise<void> {
  const caller = asFields(stream.client?.threads)["asyncCaller"];
  if (!isRecord(caller) || !caller["maxRetries"]) return send();

  const { maxRetries } = caller;
  Reflect.set(caller, "maxRetries", 0);
  try {
    await send();
  } finally {
    Reflect.set(caller, "maxRetries", maxRetries);
  }
}

/** The SDK's hook does not give its thread's id, but the metadata of its messages has it. */
export function threadIdOf(stream: UseStreamResult): string | undefined {
  if (stream.threadId !== undefined) return stream.threadId ?? undefined;

  const { messages } = stream;
  for (const position of messages.length > 0 ? [0, messages.length - 1] : []) {
    const found = asFields(stream.getMessagesMetadata?.(messages[position], position));
    const { checkpoint } = asFields(found["firstSeenState"]);
    const id = asId(asFields(checkpoint ?? found["streamMetadata"])["thread_id"]);
    if (id !== undefined) return id;
  }
  return undefined;
}

type Failed = (error: unknown) => void;

/** The latest result of either hook, behind one set of operations. */
export class Hook {
  stream: UseStreamResult;
  options: UseStreamOptions;
  threadId: string | undefined;
  /** The hook has moved to another thread, which requests that were meant for this must not reach. */
  isLeft = false;
  readonly replay = new Replay();
  /** The id that the SDK's hook gives the thread, if it has to make one for a message from here. */
  private proposedId: string | undefined;
  /** The SDK's hook replaces all of its messages with each state, and only one with each token. */
  private state: readonly unknown[] = [];

  constructor(stream: UseStreamResult, options: UseStreamOptions) {
    this.stream = stream;
    this.options = options;
  }

  update(stream: UseStreamResult, options: UseStreamOptions): void {
    this.stream = stream;
    this.options = options;
    this.threadId = threadIdOf(stream) ?? this.threadId;
    this.replay.watch(stream.getThread?.());

    const { messages } = stream;
    if (messages[0] !== this.state[0]) this.state = messages;
  }

  checkOpen(): void {
    if (this.isLeft) throw new Error("This thread is no longer open.");
  }

  get messagesKey(): string {
    return this.options.messagesKey ?? "messages";
  }

  /** The last message is one that the graph has saved, not one that was still being written. */
  get endsInState(): boolean {
    const { stream } = this;
    return stream.respondAll
      ? this.replay.hasCompleted
      : stream.messages.at(-1) === this.state.at(-1);
  }

  /** The graph stopped at a breakpoint, or for a tool that the browser runs. */
  get isPaused(): boolean {
    const { values, interrupts } = this.stream;
    const all = asFields(values)["__interrupt__"];
    return Array.isArray(all) && (all.length === 0 || asList(all).length > interrupts.length);
  }

  /** None while the host shows a branch of its own choice: the server speaks of the newest. */
  get server(): AgentServer | undefined {
    const { client, assistantId } = this.stream;
    const threadId = this.threadId ?? this.proposedId;
    if (!client || !threadId || assistantId === NO_ASSISTANT || chosenBranch(this.stream))
      return undefined;
    return new AgentServer(client, threadId, this.messagesKey);
  }

  /** Lasts as long as the run. `shown` is the thread as it should look until the server speaks. */
  async send(messages: Fields[], shown: Keyed[], from: string | undefined, onError: Failed) {
    const { stream, messagesKey, options } = this;
    const input = { [messagesKey]: messages };

    if (stream.respondAll) {
      const settings = { ...options.runOptions, forkFrom: from, onError };
      return withoutRetries(stream, () => stream.submit(input, settings));
    }

    if (stream.client && !this.threadId) this.proposedId ??= newId();
    const checkpoint = from && { checkpoint_id: from, checkpoint_ns: "" };
    const values = { [messagesKey]: shown.map(({ source }) => source), __interrupt__: undefined };
    const settings = { threadId: this.proposedId, ...options.runOptions, checkpoint };
    const run = this.submit(input, settings, values, onError);

    // The hook would stay on the branch that the checkpoint is on.
    if (from) stream.setBranch?.("");
    return run;
  }

  /** With `@langchain/react` it lasts until the server has taken it, and otherwise as the run does. */
  async resume(responses: Map<string | undefined, unknown>, onError: Failed): Promise<void> {
    const { stream } = this;
    if (!stream.respondAll) return this.command(resumeCommand(responses), onError);

    const settings = { ...this.options.runOptions, ...this.options.resumeOptions };
    const respond = async () => stream.respondAll?.(Object.fromEntries(responses), settings);
    return withoutRetries(stream, respond).catch(onError);
  }

  /** The interrupts stay listed until the server's first word, which is how one knows of it. */
  async command(command: LangGraphCommand, onError: Failed): Promise<void> {
    const { stream, options } = this;

    const settings = { ...options.runOptions, ...options.resumeOptions, command };
    return this.submit(null, settings, { __interrupt__: stream.interrupts }, onError);
  }

  /** With a custom transport the SDK's hook drops its state at each run, unless it is given again. */
  private submit(input: unknown, settings: object, values: Fields, onError: Failed): Promise<void> {
    const { stream } = this;
    const optimisticValues = { ...asFields(stream.values), ...values };
    return stream.submit(input, {
      // Two tabs that send at once must not both be run.
      multitaskStrategy: "reject",
      ...settings,
      optimisticValues,
      onError: (error: unknown, run: unknown) => {
        this.threadId ??= asId(asFields(run)["thread_id"]);
        onError(error);
      },
    });
  }
}
