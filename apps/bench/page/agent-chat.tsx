import { ActivityProvider, AgentChat } from "stepfold";
import { useAgentChat } from "stepfold/ai-sdk";
import { createActivityStore, createIndexedDbStorage } from "stepfold/store";
import "stepfold/styles.css";
import type { ChatOptions } from "./replay.tsx";

const store = createActivityStore({ storage: createIndexedDbStorage() });

/** The whole panel as its guide sets it up, with storage. */
export function Chat(options: ChatOptions) {
  const { props } = useAgentChat(options);
  return (
    <ActivityProvider store={store}>
      <AgentChat {...props} />
    </ActivityProvider>
  );
}
