import type { ActivityEvent } from "@stepfold/core";
import { endedQuietly } from "@stepfold/core/internal";
import { contentText, userContent } from "../common/content-parts.ts";
import { asFields, asId, type Fields } from "../../writer/fields.ts";
import type { Ending } from "../../writer/turn-tracker.ts";
import { AiMessage } from "./ai-message.ts";
import { Calls } from "./calls.ts";
import { cancelCommand, type LangGraphCommand } from "./commands.ts";
import { endingOf, type Sign } from "./endings.ts";
import {
  CANCELLED,
  injectedAs,
  isMarked,
  LOST,
  outcomeOf,
  stopReasonOf,
  usageOf,
  type Message,
} from "./message.ts";
import { Output } from "./output.ts";
import { piecesOf, type Piece } from "./pieces.ts";
import { Requests } from "./requests.ts";

/** Where in the graph a record comes from. */
export type Place = { readonly parentId?: string; readonly isRoot: boolean };

export const ROOT: Place = { isRoot: true };

type Entry = { readonly turnId: string | undefined; readonly ai?: AiMessage; itemId?: string };

/** How many streamed messages a whole one with a new id is compared with. */
const RECENT = 8;

/** A thread's messages. Each stream mode repeats them in its own way, and each is shown once. */
export class Thread {
  readonly out = new Output();
  readonly calls = new Calls(this.out);
  readonly requests = new Requests(this.out, this.calls);
  /** The graph stopped at a breakpoint, or for a tool that the browser runs. */
  isPaused = false;
  isCancelled = false;
  /** A record has said that the graph has nothing left to run. */
  isAtEnd = false;
  /** A run has begun since the turn paused, though it may have shown nothing. */
  private isResumed = false;
  private isWaiting = false;

  private readonly entries = new Map<string, Entry>();
  private unsettled: AiMessage[] = [];
  private lastAi: AiMessage | undefined;
  private hasReply = false;

  /** A message that the host reported without the id that the server will give it. */
  private unnamed: { text: string; entry: Entry } | undefined;
  private count = 0;

  has(key: string): boolean {
    return this.entries.has(key);
  }

  addWhole(message: Message, place: Place, key = message.id): void {
    const known = key === undefined ? undefined : this.entries.get(key);
    const { role, fields } = message;

    if (role === "remove") {
      if (key !== undefined) this.remove(key);
    } else if (role === "ai") {
      // Middleware rewrites only the newest message, so older ones need no second look.
      if (!known?.ai?.isSettled || known.ai === this.lastAi)
        this.replaceAi(fields, place, key, known?.ai);
      this.isCancelled ||= !known && isMarked(fields, CANCELLED);
    } else if (!known) {
      const entry = role === "human" && place.isRoot ? this.addHuman(message, key) : undefined;
      if (role === "tool") this.addResult(asId(fields["tool_call_id"]), fields, place);
      if (key !== undefined) this.entries.set(key, entry ?? { turnId: this.out.turnId });
    }
  }

  addChunk(key: string, fields: Fields, place: Place, model?: string): AiMessage | undefined {
    const pieces = piecesOf(fields, true);
    const ai = this.streamed(key, place, pieces.length > 0);
    if (!ai) return undefined;

    ai.model ??= modelOf(fields) ?? model;
    ai.append(pieces);
    ai.addUsage(usageOf(fields["usage_metadata"]), true);

    const stopReason = stopReasonOf(fields);
    ai.stopReason = stopReason ?? ai.stopReason;
    if (stopReason) ai.finish();

    // Not every provider gives a stop reason, but its last chunk is an empty one.
    ai.mayBeCut = pieces.length > 0;
    return ai;
  }

  /** The message that chunks with this key belong to, unless it is already whole. */
  streamed(key: string, place: Place, hasContent = true): AiMessage | undefined {
    const ai = this.entries.get(key)?.ai ?? this.createAi(key, place);
    if (ai.isSettled) return undefined;
    if (hasContent) this.moveTo(ai);
    return ai;
  }

  addResult(callId: string | undefined, result: Fields, place: Place): void {
    // The host has already ended a turn that it cancelled.
    if (callId === undefined || (this.isCancelled && !this.out.isRunning)) return;

    if (isMarked(result, LOST)) return;

    if (this.lastAi?.isStreaming && this.lastAi.calls.has(callId)) this.lastAi.finish();
    const call = this.calls.get(callId);
    if (call) call.ranInGraph = true;
    if (outcomeOf(result) === "failed" && !call?.hasStarted) this.requests.noteUnexplained(callId);
    this.calls.end(callId, result, place.parentId);
    this.requests.noteResult(callId);
    this.isCancelled ||= outcomeOf(result) === "cancelled";
    this.hasReply = true;
  }

  /** With `wholeTurn`, the user's message takes its turn with it. */
  remove(key: string, wholeTurn = false): void {
    const entry = this.entries.get(key);
    if (!entry) return;
    this.entries.delete(key);

    const { turnId, ai, itemId } = entry;
    if (wholeTurn && turnId !== undefined && itemId === turnId) {
      this.out.events.push({ type: "turn-remove", turnId });
      if (turnId === this.out.turnId) this.out.turnId = undefined;
      return;
    }
    for (const id of ai?.itemIds ?? (itemId === undefined ? [] : [itemId]))
      this.out.events.push({ type: "remove", turnId, id });
    for (const callId of ai?.calls.keys() ?? []) this.calls.open.delete(callId);
  }

  /** Notes a record. The run that it belongs to may have nothing new to show. */
  noteRun(): void {
    const { turnId, isRunning, events } = this.out;
    if (this.isCancelled && !isRunning)
      events.push({ type: "turn-end", turnId, reason: "cancelled" });
    this.isResumed ||= this.requests.size > 0;
  }

  /** Ends the turn because the thread has moved to another. */
  leave(): void {
    this.isResumed = false;
    this.end(this.hasReply ? undefined : { reason: "unknown" });
  }

  /** Goes back to the turn of an earlier message, as when an answer is made again. */
  returnTo(key: string): void {
    this.startTurn(this.entries.get(key)?.turnId);
    this.out.isRunning = false;
    this.out.run();
  }

  /** Most stream modes do not say how a run ended, so it may have only a sign to go by, or none. */
  end(stated?: Ending | Sign): void {
    const isFault = typeof stated === "object" && !endedQuietly(stated.reason);
    if (this.isResumed && !this.isCancelled) this.out.run();
    if (this.out.isRunning || isFault) this.endTurn(stated);
    else if (this.isCancelled) this.forgetOpen();
    this.out.isRunning = this.isPaused = this.isResumed = this.isCancelled = this.isAtEnd = false;
  }

  /** The command that closes the calls of the model's last message. */
  cancelCommand(messagesKey: string): LangGraphCommand | undefined {
    return cancelCommand([...(this.lastAi?.calls.values() ?? [])], messagesKey);
  }

  take(): ActivityEvent[] {
    return this.out.events.splice(0);
  }

  private forgetOpen(): void {
    this.requests.clear();
    this.calls.open.clear();
  }

  private endTurn(stated: Ending | Sign | undefined): void {
    const { lastAi, hasReply, isCancelled } = this;
    const waits = this.requests.size > 0 || (this.isPaused && this.calls.open.size > 0);
    const isMidCall = [...(lastAi?.calls.keys() ?? [])].some((id) => this.calls.open.has(id));
    const sign = this.isPaused ? "paused" : this.isAtEnd ? "finished" : undefined;
    const told = typeof stated === "object" ? stated : (sign ?? stated);
    const ending = endingOf(told, { lastAi, hasReply, isCancelled, isMidCall, waits });

    if (endedQuietly(ending.reason) || !lastAi?.mayBeCut) lastAi?.finish();
    this.isWaiting = waits && ending.reason === "completed";
    if (this.isWaiting) {
      this.requests.pause();
      for (const callId of this.calls.open.keys())
        this.out.add({ type: "tool-update", callId, status: "pending" });
    } else {
      this.forgetOpen();
    }
    this.out.add({ type: "turn-end", ...ending });
  }

  private startTurn(turnId: string | undefined): void {
    // The reducer stops only the latest turn from waiting, and this may have been an earlier one.
    const left = this.out.turnId;
    if (this.isWaiting && left !== undefined && left !== turnId)
      this.out.events.push({ type: "turn-end", turnId: left, reason: "interrupted" });

    this.out.beginTurn(turnId);
    this.calls.clear();
    this.requests.clear();
    this.unsettled = [];
    this.lastAi = undefined;
    this.hasReply = this.isCancelled = this.isPaused = this.isWaiting = false;
  }

  private addHuman(message: Message, key: string | undefined): Entry | undefined {
    const { content } = message.fields;
    const injected = injectedAs(message);
    if (injected === "context") return undefined;

    const id = key ?? `user-${++this.count}`;
    if (injected === "summary") {
      const details = contentText(content, "\n\n");
      this.out.add({ type: "notice", id, level: "info", kind: "compaction", text: "", details });
      return { turnId: this.out.turnId, itemId: id };
    }

    const user = userContent(content);
    const { unnamed } = this;
    if (key !== undefined && unnamed?.text === user.text && !this.hasReply) {
      this.unnamed = undefined;
      return unnamed.entry;
    }

    this.leave();
    this.startTurn(key);
    this.out.isRunning = key !== undefined;
    this.out.add({ type: "user", id, ...user });

    const entry = { turnId: key, itemId: id };
    this.unnamed = key === undefined ? { text: user.text, entry } : undefined;
    return entry;
  }

  private createAi(key: string, { parentId }: Place): AiMessage {
    const ai = new AiMessage(key, parentId, this.out, this.calls);
    this.entries.set(key, { turnId: this.out.turnId, ai });
    if (this.unsettled.push(ai) > RECENT) this.unsettled.shift();
    return ai;
  }

  private moveTo(ai: AiMessage): void {
    this.hasReply = true;
    if (ai === this.lastAi || ai.parentId !== undefined) return;

    this.requests.closeAll();
    this.lastAi = ai;
    this.isCancelled = this.isPaused = this.isAtEnd = false;
  }

  private replaceAi(fields: Fields, place: Place, key?: string, known?: AiMessage): void {
    const pieces = piecesOf(fields, false);
    const ai =
      known ??
      this.findTwin(pieces, place, key) ??
      this.createAi(key ?? `ai-${++this.count}`, place);

    if (!ai.isSettled && pieces.length > 0) this.moveTo(ai);
    ai.isSettled = key !== undefined;
    ai.model ??= modelOf(fields);
    ai.stopReason = stopReasonOf(fields) ?? ai.stopReason;
    ai.replace(pieces);
    ai.addUsage(usageOf(fields["usage_metadata"]), false);
    this.hasReply = true;
  }

  private findTwin(pieces: Piece[], { parentId }: Place, key?: string): AiMessage | undefined {
    const ai = this.unsettled.findLast(
      (each) => !each.isSettled && each.parentId === parentId && each.isSameAs(pieces),
    );
    if (ai && key !== undefined) this.entries.set(key, { turnId: this.out.turnId, ai });
    return ai;
  }
}

function modelOf(fields: Fields): string | undefined {
  const metadata = asFields(fields["response_metadata"]);
  return asId(metadata["model_name"] ?? metadata["model"]);
}
