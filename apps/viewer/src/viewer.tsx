import { useSyncExternalStore } from "react";
import type { Turn } from "stepfold/core";
import { useLanguage } from "./languages/language.ts";
import { SessionList } from "./session-list.tsx";
import { SessionView } from "./session-view.tsx";
import { useListing, useTurns, type Session } from "./use-server.ts";

export type Exported = {
  id: string;
  hideReasoning: boolean;
  maskCount: number;
  skipped: number;
  turns: readonly Turn[];
};

const NO_TURNS: readonly Turn[] = [];

export function ExportedViewer({ maskCount, ...session }: Exported) {
  const { words, counted } = useLanguage();
  const masked = counted(words.masked, maskCount);
  const status = session.hideReasoning ? words.withoutReasoning(masked) : masked;
  return <SessionView {...session} status={status} />;
}

function onHashChange(notify: () => void): () => void {
  addEventListener("hashchange", notify);
  return () => removeEventListener("hashchange", notify);
}

const chosenSession = () => new URLSearchParams(location.hash.slice(1)).get("session");

function ServedSession({ session, hideReasoning }: { session: Session; hideReasoning: boolean }) {
  const { words } = useLanguage();
  const { id, isLive, error, skipped } = session;
  const { turns, allTurns, isLost } = useTurns(id);

  return (
    <SessionView
      id={id}
      turns={turns ?? NO_TURNS}
      allTurns={allTurns}
      skipped={skipped}
      hideReasoning={hideReasoning}
      status={
        isLost ? words.lost : error ? words.stoppedReading : isLive ? words.following : undefined
      }
      empty={error ?? (turns ? words.waiting : words.loading)}
    />
  );
}

export function ServedViewer() {
  const { words } = useLanguage();
  const { listing, isLost } = useListing();
  const chosen = useSyncExternalStore(onHashChange, chosenSession);

  const sessions = listing?.sessions ?? [];
  const session = sessions.find(({ id }) => id === chosen) ?? sessions[0];
  if (!listing || !session) return <p className="empty">{isLost ? words.lost : words.loading}</p>;

  return (
    <>
      {sessions.length > 1 && <SessionList sessions={sessions} current={session.id} />}
      <ServedSession key={session.id} session={session} hideReasoning={listing.hideReasoning} />
    </>
  );
}
