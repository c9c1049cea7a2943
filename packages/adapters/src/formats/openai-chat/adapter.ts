import type { ActivityEvent } from "@stepfold/core";
import { endedQuietly, isRecord } from "@stepfold/core/internal";
import type { Adapter } from "../../writer/adapter.ts";
import { asFields, asId, asList, asNumber, asText, type Fields } from "../../writer/fields.ts";
import { reasonFor } from "../../writer/endings.ts";
import { failureOf, OpenAiTurns, usageEvent, type OpenAiOptions } from "../common/openai-turns.ts";
import { UNKNOWN, type Ending } from "../../writer/turn-tracker.ts";
import { Reply } from "./reply.ts";

/** What `createOpenAiChatAdapter` takes. */
export type OpenAiChatOptions = OpenAiOptions & {
  /**
   * For servers whose chat template leaves out the opening `<think>`: a reply is reasoning until
   * its `</think>`. Default: false.
   */
  readonly startsInReasoning?: boolean;
};

type Completion = {
  readonly reply: Reply;
  readonly isSaved: boolean;
  id: string | undefined;
  /** How many chunks in a row have carried that id. Some proxies make one up for each. */
  chunks: number;
  usage?: Fields;
  ending?: Ending;
  failure?: Ending;
};

/**
 * Reads Chat Completions from OpenAI or any compatible server: chunks, whole responses, and
 * messages, alone or as `{ messages }`. Push a `tool` message to report a result.
 */
export function createOpenAiChatAdapter(options: OpenAiChatOptions = {}): Adapter {
  const { onDiagnostic, startsInReasoning = false } = options;
  const events: ActivityEvent[] = [];
  const turns = new OpenAiTurns(options.turns);
  let current: Completion | undefined;
  let lastReply: Reply | undefined;
  let replies = 0;

  function start(record: Fields, isSaved: boolean): Completion {
    // A saved list may hold several assistant messages in a row.
    finish(!(isSaved && current?.isSaved));
    turns.startModelCall(events, asId(record["model"]), record["created"]);

    const id = asId(record["id"]);
    lastReply = new Reply({
      id: id ?? `reply-${++replies}`,
      events,
      startsInReasoning,
      onCall: (callId) => turns.expectResult(callId),
    });
    return (current = { reply: lastReply, isSaved, id, chunks: 0 });
  }

  function finish(endsTurn = true): void {
    if (!current) return;
    const { reply, usage, ending = { reason: "interrupted" }, failure } = current;
    current = undefined;

    reply.settle(endedQuietly(ending.reason));
    if (usage) events.push(usageEvent(usage));
    if (!endsTurn) return;

    const isRefused = reply.hasRefusal && endedQuietly(ending.reason);
    turns.end(events, failure ?? (isRefused ? { reason: "refused" } : ending));
  }

  /** A finish reason is not the end: more calls, an error and the usage may follow it. */
  function continues(completion: Completion, id: string | undefined, delta: Fields): boolean {
    if (completion.isSaved) return false;

    const hasProse = Boolean(delta["content"] || delta["reasoning"] || delta["reasoning_content"]);
    const isOver = (completion.ending ?? completion.failure) !== undefined;
    if (id === undefined || completion.id === undefined || id === completion.id)
      return !(isOver && hasProse && (id === undefined || completion.reply.hasCalls));

    const hasNews = hasProse || Boolean(delta["role"] || delta["tool_calls"]);
    return !hasNews || (!isOver && completion.chunks < 2);
  }

  function readCompletion(record: Fields, choices: readonly unknown[]): void {
    // With `n` above 1, the other choices are alternatives to the first.
    const choice = asFields(choices.find((each) => !asNumber(asFields(each)["index"])));
    const { delta, message } = choice;
    const isWhole = !isRecord(delta) && isRecord(message);
    const id = asId(record["id"]);
    const usage = record["usage"] ?? choice["usage"] ?? asFields(record["x_groq"])["usage"];
    const error = record["error"] ?? choice["error"];
    if (!current && choices.length === 0 && !usage && !error) return;

    const completion =
      current && !isWhole && continues(current, id, asFields(delta))
        ? current
        : start(record, false);
    completion.chunks = id === completion.id ? completion.chunks + 1 : 1;
    completion.id = id ?? completion.id;

    completion.reply.read(asFields(isWhole ? message : delta), isWhole);
    if (isRecord(usage)) completion.usage = usage;
    if (error) completion.failure = failureOf(error);

    const reason = asText(choice["finish_reason"]);
    if (reason || isWhole) {
      completion.ending = reason ? { reason: reasonFor(reason) ?? "completed" } : UNKNOWN;
      completion.reply.settle(endedQuietly(completion.ending.reason));
      completion.reply.cite(record["search_results"] ?? record["citations"]);
    }
    if (isWhole) finish();
  }

  function readMessage(message: Fields, role: string): void {
    if (role === "user") {
      finish();
      turns.addUser(events, message["content"], asId(message["id"]));
    } else if (role === "assistant") {
      const completion = start(message, true);
      completion.ending = UNKNOWN;
      completion.reply.read(message, true);
      completion.reply.settle(true);
    } else if (role === "tool" || role === "function") {
      finish(false);
      const name = asId(message["name"]);
      const callId = asId(message["tool_call_id"]) ?? lastReply?.callNamed(name);
      // The API has no such flag, but histories that were converted from Anthropic's keep it.
      const status = message["is_error"] === true ? "failed" : undefined;
      turns.addResult(events, {
        type: "tool-end",
        callId,
        name,
        status,
        output: message["content"],
      });
    } else if (role !== "system" && role !== "developer") {
      skip("its role is not one that Chat Completions has");
    }
  }

  function skip(fault: string): void {
    onDiagnostic?.({ code: "bad-record", message: `Skipped a record: ${fault}.` });
  }

  function read(record: unknown, isNested: boolean): void {
    const fields = asFields(record);
    const { choices, role, error, object } = fields;
    const list = Array.isArray(record) ? record : fields["messages"];

    if (Array.isArray(list) && !isNested) {
      for (const message of list) read(message, true);
      if (Array.isArray(choices)) readCompletion(fields, choices);
    } else if (Array.isArray(choices) || (isRecord(fields["usage"]) && role === undefined)) {
      readCompletion(fields, asList(choices));
    } else if (typeof role === "string") {
      readMessage(fields, role);
    } else if (error || object === "error") {
      const failure = failureOf(error ?? fields);
      if (current && !current.isSaved) current.failure = failure;
      else {
        finish(false);
        turns.end(events, failure);
      }
    } else {
      skip('it has neither "choices" nor a "role"');
    }
  }

  return {
    push(record) {
      read(record, false);
      return events.splice(0);
    },
    end() {
      finish();
      if (turns.isRunning) turns.end(events, { reason: "interrupted" });
      return events.splice(0);
    },
  };
}
