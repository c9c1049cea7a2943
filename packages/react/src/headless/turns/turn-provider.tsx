"use client";

import {
  groupChildren,
  groupTopics,
  unmasked,
  type Block,
  type ToolItem,
  type Turn,
} from "@stepfold/core";
import { lastStep, sameMembers, weakly } from "@stepfold/core/internal";
import { createContext, useContext, type ReactNode } from "react";
import { useClaimed } from "../inline/use-claimed.ts";
import { useKit } from "../provider/kit.ts";
import { TurnScope } from "../provider/turn-scope.tsx";
import { useStable } from "../rendering/use-stable.ts";
import { useSession } from "./session-provider.tsx";
import { useShownTurn } from "./use-session-turns.ts";

/** The props of `TurnProvider`. */
export type TurnProviderProps = {
  /** One of those that `useTurns` gives. */
  turn: Turn;
  children?: ReactNode;
};

const TurnContext = createContext<Turn | undefined>(undefined);

/** The ids of the topics with nothing newer below them: the turn's, and each unfinished subagent's. */
export const ActiveTopics = createContext<readonly string[]>([]);

const activeTopicsOf = weakly((turn: Turn): readonly string[] => {
  const parents = new Set(turn.items.map(({ parentId }) => parentId));
  const nested = turn.items.flatMap((item) =>
    item.type === "tool" && item.status !== "succeeded" && parents.has(item.id)
      ? [groupChildren(turn, item)]
      : [],
  );
  return [groupTopics(turn), ...nested].flatMap((blocks) => lastStep(blocks)?.id ?? []);
});

/** Gives the hooks below it one turn. A turn that cannot be read draws nothing, and is reported. */
export function TurnProvider({ turn: given, children }: TurnProviderProps) {
  const session = useSession();
  const { store, sessionId } = session;
  const turn = useClaimed(store, sessionId, useShownTurn(store, sessionId, unmasked(given)));
  const active = useStable(turn ? activeTopicsOf(turn) : [], sameMembers);
  if (!turn) return null;

  return (
    <TurnScope {...session} turn={turn}>
      <TurnContext.Provider value={turn}>
        <ActiveTopics.Provider value={active}>{children}</ActiveTopics.Provider>
      </TurnContext.Provider>
    </TurnScope>
  );
}

export function useUnmaskedTurn(): Turn {
  const turn = useContext(TurnContext);
  if (!turn) throw new Error("This must be inside a TurnProvider, from stepfold/headless.");
  return turn;
}

/** The turn, masked, with the user's answers and the observed timings laid over it. */
export function useTurn(): Turn {
  return useKit().masked(useUnmaskedTurn());
}

/** What the turn draws, in order and masked: topics, and the items outside them. Given a call, its subagent's. */
export function useBlocks(parent?: ToolItem): readonly Block[] {
  const turn = useUnmaskedTurn();
  return useKit().masked(parent ? groupChildren(turn, unmasked(parent)) : groupTopics(turn));
}
