import { isRecord, lookUp } from "@stepfold/core/internal";
import { asFields, asId, asList, asText, type Fields } from "../../writer/fields.ts";
import { CANCELLED, INTERRUPTED } from "../../writer/turn-tracker.ts";
import type { TurnWriter } from "../../writer/turn-writer.ts";
import { hasContent } from "../../writer/unread-records.ts";
import type { Writer } from "../../writer/writer.ts";
import { Asks } from "./asks.ts";
import { endingOf, endingOfError } from "./endings.ts";
import { readPrompt } from "./messages.ts";
import { ELICITATION, hasCard, PERMISSION, type Request } from "./requests.ts";
import { Root, Session, type Turns } from "./session.ts";
import { UPDATES } from "./updates.ts";

export type Side = "agent" | "client";

type RpcId = string | number;
type Pending = Request & { session?: Session; turn?: TurnWriter };

const CLIENT_METHODS = /^(?:initialize$|authenticate$|session\/(?!request_permission$|update$))/;
const AGENT_METHODS = /^(?:fs|terminal)\/(?!cancel$)/;

/** Follows the JSON-RPC messages of one connection, from the agent alone or from both sides. */
export class Wire {
  /** For diagnostics. Each session has its turns to write to. */
  readonly writer: Writer;
  readonly sessions = new Map<string, Session>();
  readonly asks = new Asks();
  /** The sessions whose history the agent is sending again. */
  readonly replays = new Set<Root>();
  /** The client's messages are seen too. */
  isTwoWay = false;
  isV2 = false;
  /** Each side numbers its own requests, so one id may be open on both. */
  private readonly pending = {
    agent: new Map<unknown, Pending>(),
    client: new Map<unknown, Pending>(),
  };
  private readonly turnsFor: (sessionId: string) => Turns;
  /** The root that was last heard of, which a response without its request belongs to. */
  private latest: Root | undefined;

  constructor(writer: Writer, turnsFor: (sessionId: string) => Turns) {
    this.writer = writer;
    this.turnsFor = turnsFor;
  }

  /** Whether what is written to these turns is history that the agent is sending again. */
  isReplaying(turns: Turns): boolean {
    return [...this.replays].some((root) => root.turns === turns);
  }

  private session(params: Fields): Session {
    const id = asId(params["sessionId"]) ?? this.latest?.id ?? "session";
    let session = this.sessions.get(id);
    if (!session) {
      // Turns without ids cannot be told apart, so there every session is the one conversation.
      const shared = this.latest?.turns.isBlind ? this.latest : undefined;
      session = new Session(id, shared ?? new Root(id, this.turnsFor(id), this));
      this.sessions.set(id, session);
    }
    this.latest = session.root;
    return session;
  }

  /** `from` is known on a live connection. In a log, the message's own shape has to tell. */
  read(record: unknown, from?: Side): void {
    const message = asFields(record);
    const { method, id, update } = message;
    const rpcId = typeof id === "string" || typeof id === "number" ? id : undefined;
    const params = asFields(message["params"]);

    if (method === "session/update") this.readUpdate(params);
    else if (typeof method === "string") this.readCall(method, params, rpcId, from);
    else if ("result" in message || isRecord(message["error"]))
      this.readResponse(message, rpcId, from);
    // A handler of the SDK is given these without their envelope.
    else if (isRecord(update)) this.readUpdate(message);
    else if ("sessionUpdate" in message) this.readUpdate({ update: message });
    else if ("stopReason" in message) this.readResponse({ result: message }, undefined, "agent");
    else this.writer.skip("it is not a JSON-RPC message");
  }

  private readUpdate(params: Fields): void {
    const update = asFields(params["update"]);
    const kind = asText(update["sessionUpdate"]) ?? "";
    const handle = lookUp(UPDATES, kind);

    if (handle) handle(this.session(params), update);
    // An extension's name begins with an underscore, and most hold only its own settings.
    else if (!kind.startsWith("_") || hasContent(update)) this.writer.unread(kind);
  }

  private readCall(method: string, params: Fields, id: RpcId | undefined, from?: Side): void {
    const isAsk = method === PERMISSION || method === ELICITATION;
    const isClients = CLIENT_METHODS.test(method);
    const side =
      from ?? (isClients ? "client" : isAsk || AGENT_METHODS.test(method) ? "agent" : undefined);

    // An agent's own method may carry a call's plan or question.
    const isKnown = isAsk || isClients || AGENT_METHODS.test(method);
    if (!isKnown && ("toolCallId" in params || hasContent(params))) this.writer.unread(method);

    if (method === "$/cancel_request") return this.withdraw(params["requestId"], from);
    if (method === "session/cancel" || method === "session/close")
      this.cancel(this.session(params));
    if (method === "initialize") this.end();
    if (id === undefined && method !== "session/prompt") return;

    const session = params["sessionId"] === undefined ? undefined : this.session(params);
    const request: Pending = { method, params, session };

    if (id !== undefined && session && side === "agent" && hasCard(method, params))
      return this.asks.add(session, id, request);

    if (session && method === "session/prompt") {
      this.isTwoWay = true;
      this.asks.lapse(session.root, "expired", ({ turn }) => !!turn.ending);
      request.turn = readPrompt(session, asList(params["prompt"]));
      session.root.prompts++;
    } else if (session && startsReplay(method, params)) {
      this.replays.add(session.root);
    }
    if (id !== undefined) this.pending[side ?? "client"].set(id, request);
  }

  private readResponse(message: Fields, id: RpcId | undefined, from?: Side): void {
    const result = asFields(message["result"]);
    const error = isRecord(message["error"]) ? message["error"] : undefined;
    const key = id ?? Number.NaN;
    const asked = this.asks.byId.get(key);

    // Where both sides have this id open, the agent's request is the inner one and ends first.
    const isAnswer = "outcome" in result || "action" in result;
    const isAgents = "stopReason" in result || "messageId" in result || (error && !this.isTwoWay);
    const isInner = this.pending.agent.has(key) || (asked && error);
    const side = from ?? (isAnswer || (isInner && !isAgents) ? "client" : "agent");

    if (side === "client" && asked) return this.asks.answer(asked, result);

    const requests = this.pending[side === "client" ? "agent" : "client"];
    const request = requests.get(key);
    requests.delete(key);

    if (side === "agent") this.readAgentResponse(request, result, error);
    else if (request?.method.startsWith("terminal/")) {
      // A version 1 client runs terminals for the agent, and tells it what they hold.
      const { exitCode } = asFields(result["exitStatus"] ?? result);
      const terminal = request.session?.terminal(request.params["terminalId"]);
      terminal?.write({ text: asText(result["output"]), exitCode });
    }
  }

  private readAgentResponse(request: Pending | undefined, result: Fields, error?: Fields): void {
    if (typeof result["protocolVersion"] === "number") this.isV2 = result["protocolVersion"] >= 2;
    const about = result["sessionId"] ? result : (request?.params ?? {});
    if (result["configOptions"] || result["models"]) this.session(about).root.readSettings(result);

    if (request?.session && startsReplay(request.method, request.params)) {
      const { root } = request.session;
      if (error) root.finish(INTERRUPTED);
      else if (!root.isConfirmed) root.closeUnrecorded();
      this.replays.delete(root);
    }

    const ends = "stopReason" in result || error;
    if (request ? !request.turn : !ends || (error && this.isTwoWay)) return;

    const session = request?.session ?? this.session({});
    const { root } = session;
    root.prompts = Math.max(root.prompts - 1, 0);
    if (!ends) return;
    if (error) session.echoes = session.echoes.filter(({ turn }) => turn !== request?.turn);

    // The client has ended a cancelled turn already, whatever reason the agent gives.
    const cancelled = request?.turn?.ending === "cancelled" ? request.turn : undefined;
    const turn = cancelled ?? (root.isCancelling ? root.turn : root.live) ?? root.open();
    root.isCancelling = false;
    if (turn === root.stopping) root.stopping = undefined;
    root.readTokens(turn, asFields(result["usage"]));
    if (!turn.ending) root.finish(error ? endingOfError(error) : endingOf(result));
  }

  /** A client that gives up on a prompt, as it does at a time-out, has cancelled its turn. */
  private withdraw(id: unknown, from?: Side): void {
    if (from !== "client") return this.asks.withdraw(id);

    const { session, turn } = this.pending.client.get(id) ?? {};
    if (session && turn && turn === session.root.live) this.cancel(session);
  }

  private cancel(session: Session): void {
    const { root } = session;
    if (!session.parent) {
      root.stopping = root.live ?? root.stopping;
      root.isCancelling ||= !!root.live;
      root.close(CANCELLED);
    }
    this.asks.lapse(session.root, "cancelled", (ask) => !session.parent || ask.session === session);
  }

  /** The connection is gone, and with it every request. */
  end(): void {
    for (const { root, parent } of this.sessions.values()) {
      if (parent) continue;
      root.finish(INTERRUPTED);
      root.prompts = 0;
      root.isCancelling = false;
    }
    this.asks.lapsed.length = 0;
    this.replays.clear();
    this.pending.agent.clear();
    this.pending.client.clear();
  }
}

function startsReplay(method: string, params: Fields): boolean {
  const from = asFields(params["replayFrom"]);
  return method === "session/load" || (method === "session/resume" && from["type"] === "start");
}
