// The SDK records neither how a run ended nor how a request was answered, so Stepfold's route adds these.

/** `{ type, reason, message? }`, where `reason` is an `EndReason`. */
export const RUN_END = "stepfold_run_end";

/** `{ type, requestId, approved, reason? }`. */
export const ANSWER = "stepfold_answer";
