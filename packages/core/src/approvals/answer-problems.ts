import { counted, formatExact } from "../display/formats.ts";

type Problem =
  | "notWaiting"
  | "busy"
  | "notTaken"
  | "unreachable"
  | "required"
  | "choice"
  | "number"
  | "integer"
  | "object"
  | "array"
  | "minimum"
  | "maximum"
  | "minLength"
  | "maxLength"
  | "minItems"
  | "maxItems";

/**
 * Why an adapter could not send an answer. Each takes the question and the limit that the answer
 * broke, where there is one. `unreachable` takes the connection's own error, which may be empty.
 */
export type AnswerProblems = Record<Problem, (subject: string, limit: number) => string>;

const NOT_WAITING = "The agent is no longer waiting for this answer.";

const must = (question: string, need: string) => `The answer to "${question}" must ${need}.`;

export const answerProblems: AnswerProblems = {
  notWaiting: () => NOT_WAITING,
  busy: () => "Another answer is being sent. Try again in a moment.",
  notTaken: () => "The agent did not take the answer.",
  unreachable: (cause) => `Could not reach the agent${cause ? `: ${cause}` : "."}`,
  required: (question) => `"${question}" needs an answer.`,
  choice: (question) => must(question, "be one of its choices"),
  number: (question) => must(question, "be a number"),
  integer: (question) => must(question, "be a whole number"),
  object: (question) => must(question, "be a JSON object"),
  array: (question) => must(question, "be a JSON list"),
  minimum: (question, limit) => must(question, `be at least ${formatExact(limit)}`),
  maximum: (question, limit) => must(question, `be at most ${formatExact(limit)}`),
  minLength: (question, limit) => must(question, counted("have at least # character")(limit)),
  maxLength: (question, limit) => must(question, counted("have at most # character")(limit)),
  minItems: (question, limit) => must(question, counted("have at least # choice")(limit)),
  maxItems: (question, limit) => must(question, counted("have at most # choice")(limit)),
};

/** Its message is English, for logs. A card words it again from its own labels. */
export class AnswerError extends Error {
  reword?: (words: Partial<AnswerProblems>) => string | undefined;
}

export function answerError(problem: Problem, subject = "", limit = 0): AnswerError {
  const error = new AnswerError(answerProblems[problem](subject, limit));
  error.reword = (words) => words[problem]?.(subject, limit);
  return error;
}

/** Apart from the table, so that an adapter with no other problem does not bring it along. */
export function notWaitingError(): AnswerError {
  const error = new AnswerError(NOT_WAITING);
  error.reword = (words) => words.notWaiting?.("", 0);
  return error;
}
