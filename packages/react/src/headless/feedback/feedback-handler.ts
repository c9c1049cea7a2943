"use client";

import { createContext } from "react";

/** A thumb up or down. */
export type Rating = "up" | "down";

/** What the user thinks of an answer. Each one replaces the last for that answer. */
export type Feedback = {
  readonly sessionId: string;
  readonly turnId: string;
  /** The id of the answer's item. */
  readonly messageId: string;
  /** `null` withdraws the rating. */
  readonly rating: Rating | null;
};

/** Takes a rating. If it throws or rejects, the user is told, and the earlier rating stands. */
export type OnFeedback = (feedback: Feedback) => unknown;

export const FeedbackHandler = createContext<OnFeedback | undefined>(undefined);
