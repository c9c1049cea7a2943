import { createRoot, type Root } from "react-dom/client";
import { ActivityProvider, Conversation } from "stepfold";
import type { Turn } from "stepfold/core";
import { createActivityStore } from "stepfold/store";
import "stepfold/styles.css";
import type { SetUp } from "./chat.ts";
import { hosted } from "./hosted.tsx";
import { afterStep, eventsOf } from "./turns.ts";

const MARKDOWN = { highlight: false };

/** History is loaded into the store, and each delta is dispatched to it. */
export const onStore: SetUp = (turns) => {
  const store = createActivityStore();
  const type = turns.at(-1)?.items.at(-1)?.type === "reasoning" ? "reasoning-delta" : "text-delta";
  let root: Root | undefined;

  return {
    open(container) {
      store.load("bench", turns);
      root = createRoot(container);
      root.render(
        <ActivityProvider store={store} markdown={MARKDOWN}>
          <Conversation sessionId="bench" />
        </ActivityProvider>,
      );
    },
    append: (delta) => store.dispatch("bench", { type, id: "answer", delta }),
    step: (step) => store.dispatch("bench", eventsOf(step)),
    close: () => root?.unmount(),
  };
};

function extend(turn: Turn, delta: string): Turn {
  const answer = turn.items.at(-1);
  if (answer?.type !== "text" && answer?.type !== "reasoning")
    throw new Error("The running turn does not end with an answer.");
  return { ...turn, items: turn.items.with(-1, { ...answer, text: answer.text + delta }) };
}

/** The host owns the turns, and passes a new list for each delta. */
export const onProp: SetUp = (initial) => {
  const chat = hosted(initial, extend, (turns) => (
    <ActivityProvider markdown={MARKDOWN}>
      <Conversation sessionId="bench" turns={turns} />
    </ActivityProvider>
  ));
  return {
    ...chat,
    step: (step) => chat.change((turn) => ({ ...turn, items: afterStep(turn.items, step) })),
  };
};
