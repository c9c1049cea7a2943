import type { CustomItem } from "@stepfold/core";
import { isEqual } from "@stepfold/core/internal";
import { asId, asText, type Fields } from "../../writer/fields.ts";
import { MessageWriter, type MessageKind } from "../../writer/message-writer.ts";
import type { NamedTurns } from "../../writer/named-turns.ts";
import type { TurnWriter } from "../../writer/turn-writer.ts";
import type { Writer } from "../../writer/writer.ts";
import type { CallNotes } from "./calls.ts";

/** System and developer messages have no kind: they are context, not conversation. */
export const KINDS: Record<string, MessageKind | "activity"> = {
  user: "user",
  assistant: "text",
  reasoning: "reasoning",
  activity: "activity",
};

/** The id of the subagent that an event or a message is from. */
export const agentOf = (record: Fields) => asId(record["subagentRunId"]);

/** Reasoning may share its id with the answer. */
export const keyOf = (kind: string, id: string) => `${kind}:${id}`;

export type Message = MessageWriter & { readonly agent: string | undefined };

/** A typed progress message. */
export type Activity = Pick<Message, "turn" | "agent"> & {
  readonly kind: "activity";
  readonly item: CustomItem;
};

/** The messages of one conversation, by the ids under which the source revises them. */
export class Thread {
  readonly writer: Writer;
  readonly turns: NamedTurns<CallNotes>;
  /** For history that the host shows itself. */
  readonly unshown: TurnWriter;
  readonly messages = new Map<string, Message | Activity>();
  /** By id. `parentId` is the call that its work is drawn in. */
  readonly subagents = new Map<string | undefined, { name: string; parentId?: string }>();
  /** The names of the tools that the client runs itself. */
  clientTools = new Set<unknown>();

  constructor(writer: Writer, turns: NamedTurns<CallNotes>) {
    this.writer = writer;
    this.turns = turns;
    this.unshown = turns.unshown();
  }

  parentOf(agent: string | undefined): string | undefined {
    return this.subagents.get(agent)?.parentId;
  }

  /** The latest turn. If there is none, one begins under this id. */
  current(id: string): TurnWriter {
    return this.turns.latest ?? this.turns.open(id);
  }

  /** The turn that the agent's next word or call belongs to. */
  working(id: string): TurnWriter {
    const turn = this.current(id);
    turn.goOn();
    turn.hasWork = true;
    return turn;
  }

  addMessage(kind: MessageKind, id: string, turn: TurnWriter, agent: string | undefined): Message {
    const parentId = this.parentOf(agent);
    // Outside a subagent's row, its instructions would read as the user's own words.
    const isHidden = kind === "user" && agent !== undefined && parentId === undefined;
    // A user message keeps its own id, so that it replaces a copy which the host dispatched.
    const itemId = kind === "user" ? id : keyOf(kind, id);

    const written = new MessageWriter(isHidden ? this.unshown : turn, kind, itemId, parentId);
    const message = Object.assign(written, { agent });
    this.messages.set(keyOf(kind, id), message);
    return message;
  }

  activity(messageId: string): Activity | undefined {
    const known = this.messages.get(keyOf("activity", messageId));
    return known?.kind === "activity" ? known : undefined;
  }

  /** Shows a whole activity. `turnOf` is asked only for one that is new. */
  showActivity(messageId: string, message: Fields, turnOf: () => TurnWriter): void {
    const id = keyOf("activity", messageId);
    const known = this.activity(messageId);
    const { turn, agent } = known ?? { turn: turnOf(), agent: agentOf(message) };
    const parentId = known ? known.item.parentId : this.parentOf(agent);
    const name = asText(message["activityType"]) ?? "activity";
    const item: CustomItem = { type: "custom", id, parentId, name, data: message["content"] };

    this.messages.set(id, { kind: "activity", turn, agent, item });
    if (!isEqual(item, known?.item)) turn.put(item);
  }
}
