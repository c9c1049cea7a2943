import { asFields, asId, asList, asNumber } from "../../writer/fields.ts";

type Source = { onEvent(listener: (event: unknown) => void): unknown };

/**
 * When `@langchain/react` first listens to a thread, the server sends its earlier runs again, and
 * the hook takes their messages for new ones: those of other branches, and those that were cut off.
 */
export class Replay {
  /** The latest run has said that it completed. */
  hasCompleted = false;
  private source: Source | undefined;
  /** For each message, the number of the first event that had it. */
  private firstSeen = new Map<string, number>();
  private runStart = -1;

  watch(source: Source | undefined): void {
    if (!source || source === this.source) return;
    this.source = source;
    this.firstSeen = new Map();
    this.runStart = -1;
    source.onEvent((event) => source === this.source && this.note(event));
  }

  /** The message came in a run before the latest. */
  readonly isStale = (key: string) => (this.firstSeen.get(key) ?? Infinity) < this.runStart;

  private note(event: unknown): void {
    const { method, params, seq } = asFields(event);
    const { namespace, data } = asFields(params);
    const fields = asFields(data);
    const number = asNumber(seq);
    if (number === undefined) return;

    if (method === "lifecycle" && asList(namespace).length === 0) {
      if (fields["event"] === "running") this.runStart = Math.max(this.runStart, number);
      if (number >= this.runStart) this.hasCompleted = fields["event"] === "completed";
    }

    const messages = method === "values" ? Object.values(fields).flatMap(asList) : [fields];
    for (const message of method === "values" || method === "messages" ? messages : []) {
      const id = asId(asFields(message)["id"]);
      if (id !== undefined && !this.firstSeen.has(id)) this.firstSeen.set(id, number);
    }
  }
}
