// What the components share with the store. The published package has no entry for it.

export { answerApproval, expireApproval, stopRun } from "./approvals/answer.ts";
export { afterFailure, afterPress, afterTaken } from "./approvals/transitions.ts";
export { DRAFT_PARTS, type DraftParts } from "./drafts/saved-drafts.ts";
export { historyName } from "./names/history-name.ts";
export {
  claimCalls,
  responseStateOf,
  sendResult,
  type ResultHandlers,
} from "./results/send-result.ts";
export { identifiable } from "./timelines/changes.ts";
export { choiceKey, choose, chooseAll } from "./state/choices.ts";
export { messageOf, type ActivityState, type AnswerDraft } from "./state/state.ts";
export { entriesOf, withEntry, type TurnAddress } from "./state/table.ts";
export { watchTurn } from "./state/watched.ts";
export { createViewStore } from "./view/create-view-store.ts";
export { asViewStore, type ViewStore } from "./view/view-store.ts";
