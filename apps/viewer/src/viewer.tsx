import { useSyncExternalStore } from "react";
import type { Turn } from "stepfold/core";
import { SessionList } from "./session-list.tsx";
import { SessionView } from "./session-view.tsx";
import { useListing, useTurns, type Session } from "./use-server.ts";

export type Exported = { id: string; hideReasoning: boolean; turns: readonly Turn[] };

const NO_TURNS: readonly Turn[] = [];
const LOST = "The server cannot be reached";

export function ExportedViewer(session: Exported) {
  const status = session.hideReasoning ? "Secrets masked, reasoning left out" : "Secrets masked";
  return <SessionView {...session} status={status} />;
}

function onHashChange(notify: () => void): () => void {
  addEventListener("hashchange", notify);
  return () => removeEventListener("hashchange", notify);
}

const chosenSession = () => new URLSearchParams(location.hash.slice(1)).get("session");

function ServedSession({ session, hideReasoning }: { session: Session; hideReasoning: boolean }) {
  const { id, isLive, error } = session;
  const { turns, isLost } = useTurns(id);

  return (
    <SessionView
      id={id}
      turns={turns ?? NO_TURNS}
      hideReasoning={hideReasoning}
      status={isLost ? LOST : error ? "Stopped reading" : isLive ? "Following" : undefined}
      empty={error ?? (turns ? "Waiting for the run to begin" : "Loading")}
    />
  );
}

export function ServedViewer() {
  const { listing, isLost } = useListing();
  const chosen = useSyncExternalStore(onHashChange, chosenSession);

  const sessions = listing?.sessions ?? [];
  const session = sessions.find(({ id }) => id === chosen) ?? sessions[0];
  if (!listing || !session) return <p className="empty">{isLost ? LOST : "Loading"}</p>;

  return (
    <>
      {sessions.length > 1 && <SessionList sessions={sessions} current={session.id} />}
      <ServedSession key={session.id} session={session} hideReasoning={listing.hideReasoning} />
    </>
  );
}
