import { asFields, asId, asList, asText } from "../../writer/fields.ts";

export type Answer = {
  readonly requestId: string;
  readonly approved: boolean;
  readonly reason?: string;
};

/** What a page asks of the route. A browser may repeat a request by itself, and its `id` shows that. */
export type Action =
  | { readonly type: "history" }
  | { readonly type: "message"; readonly id: string; readonly text: string }
  | { readonly type: "answers"; readonly id: string; readonly answers: readonly Answer[] }
  | { readonly type: "cancel"; readonly requestIds: readonly string[] };

function answerOf(given: unknown): Answer {
  const { requestId, approved, reason } = asFields(given);
  return { requestId: asId(requestId) ?? "", approved: approved === true, reason: asId(reason) };
}

/** Nothing, if the body is none of them. */
export function actionOf(body: unknown): Action | undefined {
  const { type, id, text, answers, requestIds } = asFields(body);
  if (type === "history") return { type };
  if (type === "cancel")
    return { type, requestIds: asList(requestIds).flatMap((each) => asText(each) ?? []) };

  if (typeof id !== "string" || !id) return undefined;
  if (type === "message" && typeof text === "string") return { type, id, text };
  return type === "answers" ? { type, id, answers: asList(answers).map(answerOf) } : undefined;
}
