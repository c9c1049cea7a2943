import type { ReactNode } from "react";
import { Faults } from "./faults.tsx";
import { useLanguage } from "./languages/language.ts";
import { agentOf, folderName } from "./list/row-words.ts";
import type { Row } from "./server/use-listing.ts";
import { useProgress, useSession, type Session } from "./server/use-session.ts";
import { SessionView } from "./session-view.tsx";

/** In the place of a session. */
export function Message({ back, children }: { back?: ReactNode; children: ReactNode }) {
  return (
    <main>
      {back && <header className="only-back">{back}</header>}
      <p className="empty" role="status">
        {children}
      </p>
    </main>
  );
}

function Loading({ id }: { id: string }) {
  const { words } = useLanguage();
  const share = useProgress(id);
  if (share === undefined) return null;

  // Once it is read it is still to be masked, which is not measured.
  return (
    <>
      {words.loading}
      <progress aria-label={words.loading} value={share < 1 ? share : undefined} />
    </>
  );
}

function Facts({ row: { project, format, at, name, title } }: { row: Row }) {
  const { dates } = useLanguage();
  if (!title) return null;

  return (
    <small className="facts">
      {project && (
        <span className="project" title={project}>
          <bdi>{folderName(project)}</bdi>
        </span>
      )}
      {format && <span>{agentOf(format)}</span>}
      <span className="wide">{dates.whole(at)}</span>
      <span className="wide file">
        <bdi>{name}</bdi>
      </span>
    </small>
  );
}

/** Something was running when the file went still: a turn, or a call in the background. */
const isInDoubt = ({ state, turns }: Session) =>
  state === "still" &&
  turns.some(
    ({ status, items }) =>
      status === "running" ||
      items.some((item) => item.type === "tool" && item.status === "running"),
  );

/** What the turns do not say of the file. */
function FileNote({ session }: { session: Session }) {
  const { words, dates } = useLanguage();
  const { state, problem, generation, modifiedAt, turns } = session;
  const mayGoOn = state === "quiet" && turns.at(-1)?.status === "interrupted";

  const note = [
    state === "deleted" && words.deleted,
    state === "stopped" && problem,
    isInDoubt(session) && words.still(dates.time(modifiedAt)),
    mayGoOn && words.quiet(dates.whole(modifiedAt)),
    generation > 0 && words.replaced,
  ].find(Boolean);

  return (
    <p className="note" role="status" dir="auto">
      {turns.length > 0 && note}
    </p>
  );
}

type ServedSessionProps = { id: string; find: string | undefined; back: ReactNode };

export function ServedSession({ id, find, back }: ServedSessionProps) {
  const { words } = useLanguage();
  const { session, isUnknown, isLost } = useSession(id);

  if (isUnknown) return <Message back={back}>{words.unknown(id)}</Message>;
  if (!session) return <Message back={back}>{isLost ? words.lost : <Loading id={id} />}</Message>;

  const { row, state, problem, generation } = session;
  const following = <span data-status={state === "following" && "running"}>{words.following}</span>;
  const statuses = {
    read: undefined,
    following,
    still: following,
    quiet: following,
    deleted: undefined,
    stopped: words.stoppedReading,
  };

  return (
    <SessionView
      key={`${generation} ${find}`}
      title={row.title || row.name}
      turns={session.turns}
      allTurns={session.allTurns}
      hideReasoning={session.hideReasoning}
      back={back}
      facts={<Facts row={row} />}
      status={isLost ? words.lost : statuses[state]}
      notes={
        <>
          <FileNote session={session} />
          <Faults skipped={session.skipped} faults={session.faults} />
        </>
      }
      empty={state === "deleted" ? words.deleted : (problem ?? words.waiting)}
      find={find}
      isCutOff={isLost || isInDoubt(session)}
    />
  );
}
