import type { Adapter, AdapterOptions } from "../../writer/adapter.ts";
import type { AgentWriter } from "../../writer/agent-writer.ts";
import { defineFormat } from "../../writer/define-format.ts";
import { asFields, asId, asList, asText, asTime, type Fields } from "../../writer/fields.ts";
import type { Writer } from "../../writer/writer.ts";
import { answer, ask } from "./calls.ts";
import { Conversation } from "./conversation.ts";

/** What `createOpencodeAdapter` takes. */
export type OpencodeOptions = AdapterOptions & {
  /** The opencode session to show, since a server's stream carries them all. Default: the first to speak. */
  readonly session?: string;
};

const CONTENT_EVENT = /^(?:message|permission)\./;

/** The stream of all projects wraps each event, and so does a plugin's hook. */
const unwrapped = (record: unknown) =>
  asFields(asFields(record)["payload"] ?? asFields(record)["event"] ?? record);

function sessionOf(fields: Fields): string | undefined {
  return asText(fields["sessionID"] ?? asFields(fields["part"] ?? fields["info"])["sessionID"]);
}

function detect(record: unknown): 0 | 2 {
  const fields = unwrapped(record);
  const { type, properties, messages } = fields;
  const holder = asFields(properties ?? asList(messages)[0] ?? fields);
  const hasShape =
    typeof type === "string" ? properties || holder["part"] || holder["error"] : holder["parts"];
  return hasShape && sessionOf(holder)?.startsWith("ses") ? 2 : 0;
}

function read(writer: Writer, { session }: OpencodeOptions) {
  const conversation = new Conversation(writer);
  /** By the ids of their sessions. */
  const subagents = new Map<string | undefined, AgentWriter>();
  const children = new Set<string | undefined>();
  let main = session;

  function agentOf(id: string | undefined): AgentWriter | undefined {
    if (!children.has(id)) main ??= id;
    return id === main ? writer : subagents.get(id);
  }

  function readPart(agent: AgentWriter, part: Fields): void {
    const parentId = conversation.part(agent, part);
    const child = asId(asFields(asFields(part["state"])["metadata"])["sessionId"]);
    if (parentId && child && subagents.get(child)?.place.parentId !== parentId)
      subagents.set(child, writer.agent({ parentId }));
  }

  function readMessage({ info, parts }: Fields): void {
    const agent = agentOf(sessionOf({ info }));
    if (!agent) return session ? undefined : writer.unread("another session");

    // A saved list does not mark where a run stopped, so each prompt begins a turn.
    writer.at = undefined;
    if (agent === writer && asFields(info)["role"] === "user" && writer.turn.stage === "working")
      conversation.close();
    conversation.message(agent, asFields(info));
    for (const part of asList(parts)) readPart(agent, asFields(part));
  }

  function readContent(agent: AgentWriter, type: string, body: Fields): void {
    if (type === "message.updated") conversation.message(agent, asFields(body["info"]));
    else if (type === "message.part.updated") readPart(agent, asFields(body["part"]));
    else if (type === "message.part.delta") conversation.delta(agent, body);
    else if (type === "permission.asked" || type === "permission.updated") ask(agent, body);
    else if (type === "permission.replied") answer(agent, body);
    else writer.unread(type);
  }

  function readEvent(type: string, body: Fields): void {
    const id = sessionOf(body);
    const { id: created, parentID } = asFields(body["info"]);
    writer.at = asTime(body["time"] ?? body["timestamp"]);

    if (CONTENT_EVENT.test(type)) {
      const agent = agentOf(id);
      if (agent) readContent(agent, type, body);
      else if (!session && type === "message.part.updated") writer.unread("another session");
    } else if (type === "session.created" || type === "session.updated") {
      if (parentID) children.add(asId(created));
    } else if (type === "session.error" && id && agentOf(id) === writer) {
      if (writer.turn.stage !== "closed") writer.startTurn();
      if (writer.turn.isOpen) conversation.fail(body["error"]);
    } else if (
      id === main &&
      (type === "session.idle" || asFields(body["status"])["type"] === "idle")
    ) {
      conversation.close(true);
    } else if (!type.includes(".") || (type.startsWith("session.next.") && body["text"])) {
      writer.unread(type);
    }
  }

  return {
    push(record: unknown) {
      const fields = unwrapped(record);
      const { type, properties, messages, part } = fields;
      if (Array.isArray(messages)) for (const message of messages) readMessage(asFields(message));
      else if (fields["parts"]) readMessage(fields);
      else if (typeof type !== "string") writer.skip("it is neither an event nor a message");
      // `opencode run --format json` has its own names for these two.
      else if (part) readEvent("message.part.updated", fields);
      else if (type === "error") readEvent("session.error", fields);
      else if (type !== "sync") readEvent(type, asFields(properties));
    },
    end: () => conversation.close(),
  };
}

export const opencodeFormat = defineFormat({ name: "opencode", detect, read });

/** Reads opencode: its server's events, its exports and message lists, and `run --format json`. */
export function createOpencodeAdapter(options?: OpencodeOptions): Adapter {
  return opencodeFormat.createAdapter(options);
}
