import { lookUp } from "@stepfold/core/internal";
import { asFields, asId, asNumber, asText, type Fields } from "../../writer/fields.ts";
import { CANCELLED, COMPLETED, INTERRUPTED } from "../../writer/turn-tracker.ts";
import { withServer } from "./call-output.ts";
import { statedOutcome } from "./exec-events.ts";
import { appliedChanges } from "./patches.ts";
import { readResponseItem } from "./response-items.ts";
import { endingOf, type Readers, type Run } from "./run.ts";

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
    run.endTurn(reason === "interrupted" || reason === "replaced" ? CANCELLED : INTERRUPTED);
  },

  token_count(run, { info }) {
    const usage = run.usage.increase(asFields(info)["total_token_usage"]);
    if (!usage) return;

    run.writer.usage(usage);
    run.writer.emit({ type: "iteration", model: run.model });
  },

  exec_command_end: noteOutcome,

  patch_apply_end(run, event) {
    const callId = noteOutcome(run, event);
    const changes = appliedChanges(event["changes"]);
    if (callId && changes.length > 0) run.writer.updateCall(callId, { changes });
  },

  mcp_tool_call_end(run, { call_id, result, invocation }) {
    const { Ok: value, Err: error } = asFields(result);
    const success = !error && asFields(value)["isError"] !== true;
    const callId = noteOutcome(run, { call_id, success });
    const { server, tool } = asFields(invocation);
    if (callId && server && typeof tool === "string")
      run.writer.updateCall(callId, { name: withServer(server, tool) });
  },

  error: (run, event) => run.fail(event),
  warning: (run, { message }) => run.notice("warning", message),
  stream_error: (run, { message }) => run.notice("warning", message, { id: "retry" }),

  thread_rolled_back(run, event) {
    const count = asNumber(event["num_turns"]) ?? 1;
    run.notice("info", `−${count}`, { kind: "rollback" });
  },
};

function startTurn(run: Run, event: Fields): void {
  if (run.isMarked) run.writer.settleTurn();
  run.startTurn(asId(event["turn_id"]));
}

/** A turn that failed is marked as complete too. */
function completeTurn(run: Run, { error }: Fields): void {
  const { ending } = run.writer.turn;
  const hasFailed = ["error", "rate-limited", "timeout"].includes(ending.reason);
  run.endTurn(error ? endingOf(error) : hasFailed ? ending : COMPLETED);
}

/** Keeps an outcome until the call's output comes. It gives the call's id if the call is open. */
function noteOutcome(run: Run, event: Fields): string | undefined {
  const callId = asId(event["call_id"]);
  if (callId === undefined || !run.writer.calls.isOpen(callId)) return undefined;

  run.stated.set(callId, statedOutcome(event));
  return callId;
}
