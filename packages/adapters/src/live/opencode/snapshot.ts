import { asFields, asId, asList, asText, type Fields } from "../../writer/fields.ts";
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

/** The sessions of the subagents that are at work in a list of messages. */
function childrenIn(messages: readonly unknown[]): string[] {
  return asList(asFields(messages.at(-1))["parts"]).flatMap((part) => {
    const { status, metadata } = asFields(asFields(part)["state"]);
    return (status === "running" && asId(asFields(metadata)["sessionId"])) || [];
  });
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

  const records: unknown[] = [{ info, messages }];
  const children = new Set(childrenIn(messages));
  for (const child of children) {
    const own = await messagesOf(child);
    records.push({ messages: own });
    for (const id of childrenIn(own)) children.add(id);
  }

  const isBusy = (asText(asFields(statuses[sessionID])["type"]) ?? "idle") !== "idle";
  return { records, requests, isBusy };
}
