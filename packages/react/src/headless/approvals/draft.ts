"use client";

import type { AnswerDraft } from "@stepfold/store/internal";
import { createContext, useContext, useState } from "react";

export type Draft = Omit<AnswerDraft, "subject">;

type Drafting = readonly [draft: Draft, setDraft: (draft: Draft) => void];

export const NO_DRAFT: Draft = {};

/** In a turn, the store keeps what is written on a card, so that it outlives the card's element. */
export const DraftContext = createContext<Drafting | undefined>(undefined);

export function useDraft(): Drafting {
  const own = useState(NO_DRAFT);
  return useContext(DraftContext) ?? own;
}
