import { asFields, asId, asList, asNumber, asText, type Fields } from "../../writer/fields.ts";
import { dataOf, type OpencodeClient } from "./client.ts";

/** A request that the server lists as open, as the event that first told of it. */
export type Asked = { readonly type: string; readonly properties: Fields };

export async function openRequests(client: OpencodeClient, signal?: AbortSignal): Promise<Asked[]> {
  const [permissions, questions] = await Promise.all([
    dataOf(client.permission.list(undefined, { signal })),
    dataOf(client.question.list(undefined, { signal })),
  ]);
  const asked = (type: string, list: unknown) =>
    asList(list).map((each) => ({ type, properties: asFields(each) }));
  return [...asked("permission.asked", permissions), ...asked("question.asked", questions)];
}

/** The subagents' sessions that a message's calls ran, and when each call ended. */
function childrenIn(message: unknown) {
  return asList(asFields(message)["parts"]).flatMap((part) => {
    const { metadata, time } = asFields(asFields(part)["state"]);
    const id = asId(asFields(metadata)["sessionId"]);
    return id ? { id, end: asNumber(asFields(time)["end"]) ?? Infinity } : [];
  });
}

const createdAt = (message: unknown) =>
  asNumber(asFields(asFields(asFields(message)["info"])["time"])["created"]) ?? 0;

/** A session's list leaves out what its subagents did. This puts their messages after their calls. */
async function withSubagents(
  all: readonly unknown[],
  messagesOf: (sessionId: string) => Promise<readonly unknown[]>,
): Promise<unknown[]> {
  /** By session, the messages that have not been placed. A later call may carry a session on. */
  const unplaced = new Map<string, readonly unknown[]>();
  const records: unknown[] = [];

  async function load(id: string): Promise<void> {
    if (unplaced.has(id)) return;
    unplaced.set(id, []);
    const messages = await messagesOf(id).catch((error: unknown) => {
      // The user may have deleted it.
      if (asFields(error)["status"] === 404) return [];
      throw error;
    });
    unplaced.set(id, messages);
    await Promise.all(messages.flatMap(childrenIn).map((child) => load(child.id)));
  }

  function place(message: unknown): void {
    records.push(message);
    for (const { id, end } of childrenIn(message)) {
      const messages = unplaced.get(id) ?? [];
      const isLater = (each: unknown) => createdAt(each) > end;
      unplaced.set(id, messages.filter(isLater));
      for (const each of messages) if (!isLater(each)) place(each);
    }
  }

  await Promise.all(all.flatMap(childrenIn).map(({ id }) => load(id)));
  all.forEach(place);
  return records;
}

/** What the server knows of a session, as records for the adapter. */
export async function snapshotOf(client: OpencodeClient, sessionID: string, signal: AbortSignal) {
  const messagesOf = async (id: string) =>
    asList(await dataOf(client.session.messages({ sessionID: id }, { signal })));

  // A run that ends between the two is closed by its event. In the other order it would look cut off.
  const statuses = asFields(await dataOf(client.session.status(undefined, { signal })));
  const [info, messages, requests] = await Promise.all([
    dataOf(client.session.get({ sessionID }, { signal })),
    messagesOf(sessionID),
    openRequests(client, signal),
  ]);

  const records = [{ info, messages: await withSubagents(messages, messagesOf) }];
  const isBusy = (asText(asFields(statuses[sessionID])["type"]) ?? "idle") !== "idle";
  return { records, requests, isBusy };
}
