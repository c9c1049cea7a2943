import type { ApprovalAnswer, Turn } from "@stepfold/core";
import { lookUp } from "@stepfold/core/internal";
import { sessionOf } from "../../formats/opencode/adapter.ts";
import { asFields, asId, asText } from "../../writer/fields.ts";
import { dataOf, type OpencodeClient } from "./client.ts";
import { openRequests } from "./snapshot.ts";

/** Sends an answer to a permission or a question. */
export function reply(client: OpencodeClient, answer: ApprovalAnswer, turns: readonly Turn[]) {
  const { requestId: requestID, decision, optionId, reason, input } = answer;
  const questions = turns
    .at(-1)
    ?.items.filter((item) => item.type === "approval")
    .findLast(({ requestId }) => requestId === requestID)?.questions;

  if (!questions) {
    const allowed = optionId === "always" ? optionId : "once";
    const word = decision === "allow" ? allowed : "reject";
    return dataOf(client.permission.reply({ requestID, reply: word, message: reason }));
  }
  if (decision === "deny") return dataOf(client.question.reject({ requestID }));

  const answers = questions.map(({ id }) =>
    [lookUp(asFields(input), id)].flat().flatMap((each) => asText(each) || []),
  );
  return dataOf(client.question.reply({ requestID, answers }));
}

/** A request outlives the run that was stopped, and allowing it later would still run its call. */
export async function clearRequests(
  client: OpencodeClient,
  isOwn: (sessionId: string | undefined) => boolean,
): Promise<void> {
  for (const { type, properties } of await openRequests(client)) {
    const requestID = asId(properties["id"]) ?? "";
    if (!isOwn(sessionOf(properties))) continue;

    const rejection =
      type === "question.asked"
        ? client.question.reject({ requestID })
        : client.permission.reply({ requestID, reply: "reject" });
    // One rejection takes the session's other permissions with it.
    await dataOf(rejection).catch((error: unknown) => {
      if (asFields(error)["status"] !== 404) throw error;
    });
  }
}
