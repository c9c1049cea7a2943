import { asList, type Fields } from "../../writer/fields.ts";
import { camelFields } from "../common/camel-fields.ts";

/** An invocation keeps the events between its prompt and its answer, or else three lists. */
function eventsOf(invocation: unknown): Fields[] {
  const { userContent, intermediateData, finalResponse } = camelFields(invocation);
  const { invocationEvents, toolUses, toolResponses, intermediateResponses } =
    camelFields(intermediateData);
  const step = (parts: unknown) => ({ author: "agent", content: { parts } });

  return [
    { author: "user", content: userContent },
    ...asList(invocationEvents).map(camelFields),
    step(asList(toolUses).map((functionCall) => ({ functionCall }))),
    step(asList(toolResponses).map((functionResponse) => ({ functionResponse }))),
    ...asList(intermediateResponses).map((authorAndParts) => step(asList(authorAndParts)[1])),
    // A case may list no answer, which does not make its turn an interrupted one.
    { author: "agent", content: finalResponse, actions: { skipSummarization: true } },
  ];
}

/** A case of ADK's eval set as events. Of an eval result, they are what the agent did. */
export function eventsOfCase(evalCase: unknown): Fields[] {
  const { conversation, sessionDetails, evalMetricResultPerInvocation } = camelFields(evalCase);
  const saved = asList(camelFields(sessionDetails)["events"]);
  if (saved.length > 0) return saved.map(camelFields);

  const actual = asList(evalMetricResultPerInvocation).map(
    (result) => camelFields(result)["actualInvocation"],
  );
  return asList(conversation ?? actual).flatMap(eventsOf);
}
