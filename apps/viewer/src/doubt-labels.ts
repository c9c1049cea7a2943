import type { Labels } from "stepfold";
import type { Words } from "./languages/language.ts";

/** The labels for a run that may have been killed. None of them says that anything is under way. */
export function labelsInDoubt(labels: Labels, { mayRun, noResult }: Words): Labels {
  const sentence = ({ base }: { base: string }) => `${noResult}: ${base}`;
  const tally = (count: number) => `${noResult}: ${count}`;

  return {
    ...labels,
    conversation: { ...labels.conversation, waitingForModel: mayRun },
    topic: { ...labels.topic, thinking: labels.topic.thought },
    toolSentence: { ...labels.toolSentence, pending: sentence, running: sentence },
    toolStatus: { ...labels.toolStatus, pending: noResult, running: noResult },
    toolCount: { ...labels.toolCount, pending: tally, running: tally },
  };
}
