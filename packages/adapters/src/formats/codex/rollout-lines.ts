import { lookUp } from "@stepfold/core/internal";
import { asFields, asId, asNumber, asText, type Fields } from "../../writer/fields.ts";
import { CANCELLED, COMPLETED, INTERRUPTED } from "../../writer/turn-tracker.ts";
import { withServer } from "./call-output.ts";
import { statedOutcome } from "./exec-events.ts";
import { appliedChanges } from "./patches.ts";
import { readResponseItem } from "./response-items.ts";
import { failureOf, type Run } from "./run.ts";

type Readers = Record<string, (run: Run, payload: Fields) => void>;

/** The lines of a rollout, each `{ timestamp, type, payload }`. */
export const ROLLOUT_LINES: Readers = {
  response_item: readResponseItem,
  event_msg: (run, event) => lookUp(EVENTS, asText(event["type"]) ?? "")?.(run, event),

  session_meta: (run, meta) => run.startThread(meta["id"]),

  turn_context(run, context) {
    run.model = asText(context["model"]) ?? run.model;
  },

  compacted(run, { message }) {
    run.notice("info", "", { kind: "compaction", details: asText(message) || undefined });
  },
};

/** Events also repeat every message and all reasoning. Those are read from the response items. */
const EVENTS: Readers = {
  task_started: startTurn,
  turn_started: startTurn,
  task_complete: completeTurn,
  turn_complete: completeTurn,

  turn_aborted(run, { reason }) {
    run.turn.touch(run.at);
    run.close(reason === "interrupted" || reason === "replaced" ? CANCELLED : INTERRUPTED);
  },

  token_count(run, { info }) {
    const usage = run.usage.increase(asFields(info)["total_token_usage"]);
    if (!usage) return;

    if (run.turn.stage === "unused") run.enter();
    run.emit({ type: "iteration", model: run.model });
    run.emit({ type: "usage", ...usage });
  },

  exec_command_end: noteOutcome,

  patch_apply_end(run, event) {
    const callId = noteOutcome(run, event);
    const changes = appliedChanges(event["changes"]);
    if (callId && changes.length > 0) run.emit({ type: "tool-update", callId, changes });
  },

  mcp_tool_call_end(run, { call_id, result, invocation }) {
    const { Ok: value, Err: error } = asFields(result);
    const success = !error && asFields(value)["isError"] !== true;
    const callId = noteOutcome(run, { call_id, success });
    const { server, tool } = asFields(invocation);
    if (callId && server && typeof tool === "string")
      run.emit({ type: "tool-update", callId, name: withServer(server, tool) });
  },

  error: (run, event) => run.fail(event),
  warning: (run, { message }) => run.notice("warning", asText(message) ?? ""),
  stream_error: (run, { message }) => run.notice("warning", asText(message) ?? "", { id: "retry" }),

  thread_rolled_back(run, event) {
    const count = asNumber(event["num_turns"]) ?? 1;
    run.notice("info", `−${count}`, { kind: "rollback" });
  },
};

function startTurn(run: Run, event: Fields): void {
  if (run.isMarked) run.close();
  else run.settle();

  run.turn.open(run.at, asId(event["turn_id"]));
  run.isMarked = true;
}

/** A turn that failed is marked as complete too. */
function completeTurn(run: Run, { error }: Fields): void {
  const { ending } = run.turn;
  const hasFailed = ending.reason === "error" || ending.reason === "rate-limited";

  run.turn.touch(run.at);
  run.close(error ? failureOf(error) : hasFailed ? ending : COMPLETED);
}

/** Keeps an outcome until the call's output comes. It gives the call's id if the call is open. */
function noteOutcome(run: Run, event: Fields): string | undefined {
  const callId = asId(event["call_id"]);
  if (callId === undefined || !run.openCalls.has(callId)) return undefined;

  run.openCalls.set(callId, statedOutcome(event));
  return callId;
}
