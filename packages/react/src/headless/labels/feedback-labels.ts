/** The strings of the thumbs under an answer. */
export type FeedbackLabels = {
  readonly up: string;
  readonly down: string;
  readonly sendFailed: (reason: string) => string;
};

export const feedbackLabels: FeedbackLabels = {
  up: "Good answer",
  down: "Bad answer",
  sendFailed: (reason) => `Your feedback could not be sent. ${reason}`.trim(),
};
