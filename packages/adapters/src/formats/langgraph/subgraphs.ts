import type { CallLedger } from "../../writer/call-ledger.ts";
import { asFields } from "../../writer/fields.ts";

/** Where in the graph a record comes from. */
export type Place = { readonly parentId?: string; readonly isRoot: boolean };

export const ROOT: Place = { isRoot: true };

/** Finds the call inside which a subgraph runs. Other subgraphs are part of the main flow. */
export class Subgraphs {
  /** From a namespace's segment, such as `tools:<task id>`, to its call. */
  private readonly owners = new Map<string, string>();
  private readonly hosts = new Set<string>();
  private readonly calls: CallLedger;

  constructor(calls: CallLedger) {
    this.calls = calls;
  }

  bind(segment: string | undefined, callId: string | undefined): void {
    if (segment === undefined || callId === undefined) return;
    this.owners.set(segment, callId);
    this.hosts.add(callId);
  }

  placeOf(namespace: readonly string[], prompt?: string): Place {
    let parentId: string | undefined;
    for (const segment of namespace) {
      if (!this.owners.has(segment) && segment.startsWith("tools:"))
        this.bind(segment, this.likelyHost(parentId, prompt));
      parentId = this.owners.get(segment) ?? parentId;
    }
    return { isRoot: namespace.length === 0, parentId };
  }

  /** Most modes do not name the call. It was given the subagent's prompt, or has waited longest. */
  private likelyHost(parentId: string | undefined, prompt?: string): string | undefined {
    const free = this.calls
      .open()
      .filter((call) => call.parentId === parentId && !this.hosts.has(call.id));
    const host =
      free.find(({ input }) => Object.values(asFields(input)).includes(prompt)) ??
      free.find(({ name }) => /task|agent/i.test(name));
    return (host ?? free[0])?.id;
  }
}
