import { asFields, asId, asList, asText, type Fields } from "../../writer/fields.ts";

// opencode 2 keeps a message's content inside it. These give it the parts that version 1 has.

function isV2Message(record: unknown): boolean {
  const { id, type, time, role } = asFields(record);
  const isOwn = asText(id)?.startsWith("msg_") === true && "created" in asFields(time);
  return isOwn && typeof type === "string" && role === undefined;
}

const createdAt = (message?: Fields) => Number(asFields(message?.["time"])["created"]);

/** The messages of an export or of a page, oldest first. The server gives the newest first. */
export function v2MessagesIn(fields: Fields): Fields[] | undefined {
  const { messages, data } = fields;
  const list = asList(messages ?? asFields(data)["messages"] ?? data ?? [fields]).map(asFields);
  if (!isV2Message(list[0])) return undefined;

  return createdAt(list[0]) > createdAt(list.at(-1)) ? list.toReversed() : list;
}

/** Holds messages that come one by one, as from a bare list, until it is plain that the oldest is first. */
export class LooseMessages {
  private readonly read: (messages: readonly Fields[]) => void;
  private readonly held: Fields[] = [];
  private isInOrder = false;

  constructor(read: (messages: readonly Fields[]) => void) {
    this.read = read;
  }

  push(message: Fields): void {
    this.held.push(message);
    this.isInOrder ||= createdAt(message) > createdAt(this.held[0]);
    if (this.isInOrder) this.flush();
  }

  flush(): void {
    if (this.held.length > 0) this.read(v2MessagesIn({ messages: this.held.splice(0) }) ?? []);
  }
}

function fileOf({ uri, data, mime, name }: Fields, id: string): Fields {
  const url = asText(data) ? `data:${asText(mime) ?? ""};base64,${asText(data)}` : uri;
  return { type: "file", id, filename: name, mime, url };
}

export function promptParts(id: string, { text, files }: Fields): Fields[] {
  const attached = asList(files).map((file, place) => fileOf(asFields(file), `${id}:${place}`));
  return [{ type: "text", id: `${id}:text`, text }, ...attached];
}

/** A text's own id, or its place among those of its kind, is unique only within its message. */
export function prosePart(messageId: string, type: string, key: unknown, more: Fields): Fields {
  return { type, id: `${messageId}:${type}:${asId(key) ?? 0}`, ...more };
}

export function toolPart(messageId: string, { id, name, state, time }: Fields): Fields {
  const { status, input, error, content, structured, metadata = structured } = asFields(state);
  const { created, ran, completed } = asFields(time);
  const partId = `${messageId}:${asId(id)}`;
  const pieces = asList(content).map(asFields);
  const texts = pieces.flatMap(({ text }) => asText(text) ?? []);
  const files = pieces.filter(({ type }) => type === "file");

  return {
    type: "tool",
    id: partId,
    callID: id,
    tool: name,
    state: {
      status: status === "streaming" ? "pending" : status,
      input,
      error,
      output: texts.length > 0 ? texts.join("\n") : structured,
      metadata: { sessionId: asFields(metadata)["sessionID"], ...asFields(metadata) },
      attachments: files.map((file, place) => fileOf(file, `${partId}:${place}`)),
      time: { start: ran ?? created, end: completed },
    },
  };
}

export function answerParts(id: string, { content, time }: Fields): Fields[] {
  const places = { text: 0, reasoning: 0 };
  const pieces = asList(content).map(asFields);

  return pieces.map((piece, index) => {
    const { type, text } = piece;
    if (type === "tool") return toolPart(id, piece);
    if (type !== "text" && type !== "reasoning") return { type, id: `${id}:${index}` };

    // A text has no time of its own, and is over once something follows it.
    const { created: start, completed } = asFields(piece["time"]);
    const isOver = index < pieces.length - 1 || "completed" in asFields(time);
    const end = completed ?? isOver;
    return prosePart(id, type, piece["id"] ?? places[type]++, { text, time: { start, end } });
  });
}
