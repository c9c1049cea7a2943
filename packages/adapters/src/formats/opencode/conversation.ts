import type { Attachment } from "@stepfold/core";
import type { AgentWriter } from "../../writer/agent-writer.ts";
import { failureOf, reasonFor } from "../../writer/endings.ts";
import { asAmount, asFields, asId, asText, asTime, type Fields } from "../../writer/fields.ts";
import type { ProseKind } from "../../writer/prose-writer.ts";
import {
  CANCELLED,
  COMPLETED,
  INTERRUPTED,
  UNKNOWN,
  type Ending,
} from "../../writer/turn-tracker.ts";
import type { Writer } from "../../writer/writer.ts";
import { attachmentOf, outcomeOf, writeCall, writeLateResult } from "./calls.ts";

type Message = {
  readonly id: string;
  readonly role: unknown;
  readonly isSummary: boolean;
  /** A user's texts and files, by the ids of their parts. */
  readonly pieces: Map<string, string | Attachment>;
  /** Its turn has ended, though the server may send it again. */
  isOver: boolean;
};

const DENIED: Ending = { reason: "tool-denied" };

/** Parts that only repeat a call, or steer the agent. */
const SILENT = new Set<unknown>(["snapshot", "patch", "agent", "compaction"]);

export function errorEnding(error: unknown): Ending {
  const { name, data, type } = asFields(error);
  // Version 2 says this of a stop, a shutdown and a denial alike.
  if (type === "aborted") return INTERRUPTED;
  if (name === "MessageAbortedError") return CANCELLED;
  if (name === "MessageOutputLengthError" || name === "ContextOverflowError")
    return { reason: "max-tokens" };
  if (name === "ContentFilterError" || type === "provider.content-filter")
    return { reason: "refused" };
  return failureOf({ message: name, ...asFields(error), ...asFields(data) });
}

/** Writes the messages and parts of one session and its subagents. Each replaces its earlier self. */
export class Conversation {
  private readonly writer: Writer;
  private readonly messages = new Map<string, Message>();
  private readonly prose = new Map<string, ProseKind>();
  private readonly seenParts = new Set<string>();
  /** The texts that were read from a saved message, which leaves out the deltas so far. */
  private readonly savedProse = new Set<string>();
  private current: Message[] = [];
  /** How the latest model call ended. Parts may still be updated after it says so. */
  private ending: Ending | undefined;
  /** Whether the latest model call has said when it ended. */
  private isTimed = false;
  /** Whether a call of it was denied, at which the run stops unless the user gave a reason. */
  private wasDenied = false;

  constructor(writer: Writer) {
    this.writer = writer;
  }

  message(agent: AgentWriter, info: Fields): Message {
    const { writer } = this;
    const { role, error, finish } = info;
    const id = asId(info["id"]) ?? "";
    const isMain = agent === writer;
    let message = this.messages.get(id);

    if (!message) {
      if (isMain && role === "user" && this.ending) this.close();
      message = { id, role, isSummary: info["summary"] === true, pieces: new Map(), isOver: false };
      this.messages.set(id, message);
      this.current.push(message);
      writer.at = asTime(asFields(info["time"])["created"]) ?? writer.at;
      if (isMain && role !== "user") {
        this.ending = undefined;
        this.wasDenied = false;
        writer.startTurn(asId(info["parentID"]));
        writer.modelCall({ model: asText(info["modelID"]) });
      }
    }
    if (!isMain || message !== this.current.findLast((each) => each.role !== "user"))
      return message;

    if (error) this.fail(error);
    else this.finish(finish);
    const completed = asTime(asFields(info["time"])["completed"]);
    this.isTimed = completed !== undefined;
    writer.turn.touch(completed);
    return message;
  }

  /** Gives the id of the call that the part is, if it is one. */
  part(agent: AgentWriter, part: Fields, isSaved = false): string | undefined {
    const { writer } = this;
    const { type } = part;
    const id = asId(part["partID"] ?? part["id"]);
    // Where a log was stripped of its ids, all parts would be taken for one.
    if (id === undefined) {
      const partID = asId(part["callID"]) ?? writer.nameItem("part");
      return this.part(agent, { ...part, partID, id: partID }, isSaved);
    }
    // `opencode run` writes parts without their messages.
    const message =
      this.messages.get(asId(part["messageID"]) ?? "") ??
      this.message(agent, { id: part["messageID"], role: "assistant" });
    if (message.isOver && type === "tool") writeLateResult(writer, part);
    if (message.isOver || SILENT.has(type)) return undefined;

    const isNew = !this.seenParts.has(id);
    this.seenParts.add(id);
    if (message.role === "user") {
      // A subagent's prompt is in the arguments of its call.
      if (agent === writer) this.prompt(message, id, part);
      return undefined;
    }
    if (type === "tool") {
      this.wasDenied ||= agent === writer && outcomeOf(asFields(part["state"])).deniedBy === "user";
      return writeCall(writer, agent, part, isNew);
    }

    if (type === "text" || type === "reasoning") this.text(agent, message, type, part, isSaved);
    else if (type === "step-finish") this.finishStep(agent, part, isNew);
    else if (type === "file") agent.put({ type: "file", id, ...attachmentOf(part) });
    else if (type === "retry")
      agent.notice("warning", errorEnding(part["error"]).message ?? "", { id, kind: "retry" });
    else if (type !== "step-start") writer.unread(type);
    return undefined;
  }

  /** A delta's `field` is `text` for reasoning too, so its part has to say which it is. */
  delta(agent: AgentWriter, { partID, field, delta }: Fields): void {
    const id = asId(partID) ?? "";
    const kind = this.prose.get(id);
    if (kind && field === "text") agent.write(kind, asText(delta), id);
  }

  /** Lets a message that was undone be written afresh. */
  forget(messageId: unknown, parts: readonly Fields[]): void {
    this.messages.delete(asId(messageId) ?? "");
    for (const id of parts.map((part) => asId(part["id"]) ?? "")) {
      this.seenParts.delete(id);
      this.savedProse.delete(id);
    }
  }

  fail(error: unknown): void {
    this.ending = errorEnding(error);
  }

  /** Version 2 says how a run ended. Its last step may say more, such as a limit or an error's words. */
  end(stated: Ending): void {
    const { ending = stated, writer } = this;
    if (!writer.turn.isLive) return;
    const isStopped = stated === CANCELLED || stated === INTERRUPTED;
    const isLimited = ending.reason === "max-tokens" || ending.reason === "refused";
    const isVague = stated.reason === "error" && !stated.message && ending.message;
    this.ending = isStopped && this.wasDenied ? DENIED : isLimited || isVague ? ending : stated;
    this.close(true);
  }

  /** `isIdle`: the server says that the run is over, so it was not cut off. */
  close(isIdle = false): void {
    const { writer } = this;
    if (!writer.turn.isOpen && !(isIdle && writer.turn.stage === "waiting")) return;
    if (!isIdle && !this.ending && writer.requests.all().length > 0)
      return writer.endTurn(UNKNOWN, { waits: true });

    // Going idle has no time, and after a stop the latest one that was seen is long past.
    const time = isIdle &&
      !this.isTimed &&
      this.ending?.reason !== "completed" && { at: undefined };
    const silent = this.wasDenied && this.isTimed ? DENIED : isIdle ? UNKNOWN : INTERRUPTED;
    writer.endTurn(this.ending ?? silent, { waits: false, ...time });
    for (const message of this.current) message.isOver = true;
    this.current = [];
    this.prose.clear();
    this.ending = undefined;
  }

  /** `tool-calls` ends only a step. */
  private finish(word: unknown): void {
    const reason = word === "stop" ? COMPLETED.reason : reasonFor(asText(word));
    if (reason) this.ending ??= { reason };
    else if (word && word !== "tool-calls") this.ending ??= UNKNOWN;
  }

  private finishStep(agent: AgentWriter, { tokens, cost, reason }: Fields, isNew: boolean): void {
    const { input, output, cache } = asFields(tokens);
    const { read, write } = asFields(cache);
    const [inputTokens, outputTokens, cacheReadTokens, cacheWriteTokens] = [
      input,
      output,
      read,
      write,
    ].map(asAmount);
    if (isNew)
      this.writer.usage({
        inputTokens,
        outputTokens,
        cacheReadTokens,
        cacheWriteTokens,
        cost: asAmount(cost) || undefined,
      });
    if (agent === this.writer) this.finish(reason ?? "unknown");
  }

  private text(
    agent: AgentWriter,
    message: Message,
    kind: ProseKind,
    part: Fields,
    isSaved: boolean,
  ): void {
    const id = asId(part["id"]) ?? "";
    const text = asText(part["text"]);
    const { start, end } = asFields(part["time"]);
    if (message.isSummary) {
      if (kind === "text" && end)
        agent.notice("info", "", { id, kind: "compaction", details: text });
      return;
    }

    if (this.savedProse.has(id))
      return text ? agent.put({ type: kind, id, text, streaming: !end }) : undefined;

    if (isSaved) this.savedProse.add(id);
    else this.prose.set(id, kind);
    this.writer.at = asTime(start) ?? this.writer.at;
    agent.restate(kind, id, text);
    this.writer.at = asTime(end) ?? this.writer.at;
    if (end) agent.endProse(id);
  }

  private prompt({ id, pieces }: Message, partId: string, part: Fields): void {
    const { writer } = this;
    if (part["synthetic"]) return;
    const piece =
      part["type"] === "file" ? attachmentOf(part) : asText(part["text"] ?? part["prompt"]);
    if (piece === undefined) return writer.unread(part["type"]);

    const isFirst = pieces.size === 0;
    const all = [...pieces.set(partId, piece).values()];
    const text = all.filter((each) => typeof each === "string").join("\n\n");
    const files = all.filter((each) => typeof each !== "string");
    const attachments = files.length > 0 ? files : undefined;
    // A message that is sent while the agent works joins its run.
    const isMidTurn = writer.turn.stage === "working";
    if (isFirst) writer.user(text, { id, turnId: id, attachments, isMidTurn });
    else writer.put({ type: "user", id, text, attachments });
  }
}
