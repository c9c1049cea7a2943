// What the components share with the store. The published package has no entry for it.

export type { ViewStore } from "./activity-store.ts";
export { answerApproval, expireApproval } from "./approvals/answer.ts";
export { internalsOf } from "./internals.ts";
export { historyName } from "./names/history-name.ts";
export { identifiable } from "./sessions/changes.ts";
export { onSessionDeleted } from "./sessions/deletion-listeners.ts";
export { choiceKey, choose, chooseAll } from "./state/choices.ts";
export { messageOf, type ActivityState, type Send } from "./state/state.ts";
export { entriesOf, type TurnAddress } from "./state/table.ts";
export { createViewStore } from "./view-store.ts";
