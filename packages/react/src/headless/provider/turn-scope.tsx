"use client";

import { groupChildren, type Turn } from "@stepfold/core";
import { approvalOf } from "@stepfold/core/internal";
import { useMemo, type ReactNode } from "react";
import { useStable } from "../rendering/use-stable.ts";
import { LinksContext, ScopeContext, type CallLinks, type Scope } from "./scope.ts";

type Links = ReadonlyMap<string, CallLinks>;

function linksOf(turn: Turn): Links {
  const links = new Map<string, CallLinks>();
  if (!turn.items.some((item) => item.parentId !== undefined || item.type === "approval"))
    return links;

  for (const item of turn.items) {
    if (item.type !== "tool") continue;
    const children = groupChildren(turn, item);
    const approval = approvalOf(item, turn);
    if (approval || children.length > 0) links.set(item.id, { children, approval });
  }
  return links;
}

function sameLinks(a: Links, b: Links): boolean {
  const isSame = ([id, link]: [string, CallLinks]) =>
    b.get(id)?.children === link.children && b.get(id)?.approval === link.approval;
  return a.size === b.size && [...a].every(isSame);
}

type TurnScopeProps = Pick<Scope, "store" | "sessionId" | "onApproval"> & {
  turn: Turn;
  children: ReactNode;
};

/** Tells the parts below which turn they are in. A delta changes nothing that it gives them. */
export function TurnScope({ store, sessionId, turn, onApproval, children }: TurnScopeProps) {
  const { id: turnId, status: turnStatus } = turn;
  const scope = useMemo(
    () => ({ store, sessionId, turnId, turnStatus, onApproval }),
    [store, sessionId, turnId, turnStatus, onApproval],
  );
  const links = useStable(
    useMemo(() => linksOf(turn), [turn]),
    sameLinks,
  );

  return (
    <ScopeContext.Provider value={scope}>
      <LinksContext.Provider value={links}>{children}</LinksContext.Provider>
    </ScopeContext.Provider>
  );
}
