import { choiceKey, choose } from "../internal.ts";

export * from "../../../core/src/testing/events.ts";

export const SECRET = `sk-ant-api03-${"aB3x".repeat(20)}`;

const stateOf = (store) => store.state.getState();
const flat = (sheet) =>
  Object.fromEntries([...(sheet?.values() ?? [])].flatMap((entries) => [...entries]));

export const namesOf = (store, sessionId = "s") => flat(stateOf(store).names.get(sessionId));
export const choicesOf = (store, sessionId = "s") => flat(stateOf(store).choices.get(sessionId));

export function openTopic(store, id, turnId = "t", open = true) {
  choose(store, { sessionId: "s", turnId }, [[choiceKey("topic", id), open]]);
}

export const settled = () => new Promise((resolve) => setTimeout(resolve));

export const alphabetically = (a, b) => a.localeCompare(b);
