import type { PlanEntry, ToolStatus } from "@stepfold/core";
import { isEqual, jsonText, lookUp } from "@stepfold/core/internal";
import { contentText } from "../common/content-parts.ts";
import { asFields, asId, asList, asText, type Fields } from "../../writer/fields.ts";
import { outcomeOf } from "./message.ts";
import type { Output } from "./output.ts";

export type Call = {
  readonly id: string;
  readonly parentId: string | undefined;
  name: string;
  input?: unknown;
  /** The stream has said that the tool began to run. */
  hasStarted?: boolean;
  /** Its result came in a message of its own, so the graph ran it and not the provider. */
  ranInGraph?: boolean;
  outcome?: ToolStatus;
  /** The tool message, as it was last seen. */
  result?: Fields;
};

const TODO_STATUSES: Record<string, PlanEntry["status"]> = {
  in_progress: "in-progress",
  completed: "completed",
  cancelled: "cancelled",
};

/** The tool calls of the current turn, and the subgraphs that run inside them. */
export class Calls {
  /** In the order in which they began. */
  readonly open = new Map<string, Call>();
  private readonly all = new Map<string, Call>();
  /** From a namespace's segment, such as `tools:<task id>`, to its call. */
  private readonly owners = new Map<string, string>();
  private readonly hosts = new Set<string>();
  private readonly out: Output;

  constructor(out: Output) {
    this.out = out;
  }

  get(id: string): Call | undefined {
    return this.all.get(id);
  }

  clear(): void {
    this.open.clear();
    this.all.clear();
  }

  /** With `mayBeShown`, an earlier adapter may have made its row, which must not be made twice. */
  start(id: string, name: string, parentId: string | undefined, mayBeShown = false): Call {
    // A result that says the call goes on updates a row if there is one, and otherwise starts it.
    if (mayBeShown && !this.all.has(id))
      this.out.add({ type: "tool-end", callId: id, name, parentId, status: "running" });
    else this.out.add({ type: "tool-start", callId: id, name, parentId, status: "pending" });

    const call = { id, name, parentId };
    this.all.set(id, call);
    this.open.set(id, call);
    return call;
  }

  update(call: Call, input: unknown, status?: "pending" | "running"): void {
    const isSame = isEqual(call.input, input);
    if (isSame && status === undefined) return;

    if (!isSame) call.input = input;
    this.out.add({ type: "tool-update", callId: call.id, input: call.input, status });
  }

  /** A result comes once in each stream mode. After a retry, its outcome may differ. */
  end(id: string, result: Fields, parentId?: string): void {
    const call = this.all.get(id);
    const status = outcomeOf(result);
    const outcome = status ?? "succeeded";
    if (call) call.result = result;
    if (call?.outcome === outcome) return;

    const { content: output } = result;
    const name = call?.name || asId(result["name"]);
    const isError = outcome !== "succeeded";
    this.out.add({
      type: "tool-end",
      callId: id,
      name,
      parentId,
      status,
      // The words of a cancellation are this adapter's own, and meant for the model.
      ...(status !== "cancelled" &&
        (isError ? { error: contentText(output, "\n") || jsonText(output) } : { output })),
      ...(status === "denied" && { deniedBy: "user" }),
    });

    this.open.delete(id);
    this.all.set(id, Object.assign(call ?? { id, name: name ?? "", parentId }, { outcome }));
    if (call?.name === "write_todos" && !isError) this.showPlan(call);
  }

  bind(segment: string | undefined, callId: string | undefined): void {
    if (segment === undefined || callId === undefined) return;
    this.owners.set(segment, callId);
    this.hosts.add(callId);
  }

  /** The call inside which a namespace runs. Other subgraphs are part of the main flow. */
  parentOf(namespace: readonly string[], prompt?: string): string | undefined {
    let parentId: string | undefined;
    for (const segment of namespace) {
      if (!this.owners.has(segment) && segment.startsWith("tools:"))
        this.bind(segment, this.likelyHost(parentId, prompt));
      parentId = this.owners.get(segment) ?? parentId;
    }
    return parentId;
  }

  /** Most modes do not name the call. It was given the subagent's prompt, or has waited longest. */
  private likelyHost(parentId: string | undefined, prompt?: string): string | undefined {
    const free = [...this.open.values()].filter(
      (call) => call.parentId === parentId && !this.hosts.has(call.id),
    );
    const host =
      free.find(({ input }) => Object.values(asFields(input)).includes(prompt)) ??
      free.find(({ name }) => /task|agent/i.test(name));
    return (host ?? free[0])?.id;
  }

  private showPlan({ input, parentId }: Call): void {
    const entries = asList(asFields(input)["todos"]).map((todo) => {
      const { content, status } = asFields(todo);
      return {
        text: asText(content) ?? "",
        status: lookUp(TODO_STATUSES, asText(status) ?? "") ?? "pending",
      };
    });
    const id = parentId === undefined ? "todos" : `${parentId}:todos`;
    this.out.add({ type: "upsert", item: { type: "plan", id, parentId, entries } });
  }
}
