import { memo } from "react";
import { addressOf } from "../address.ts";
import { useLanguage } from "../languages/language.ts";
import type { Row } from "../server/use-listing.ts";
import type { Excerpt } from "../server/use-search.ts";
import { agentOf, folderName } from "./row-words.ts";

type SessionRowProps = {
  row: Row;
  excerpt: Excerpt | undefined;
  isCurrent: boolean;
  isTicked: boolean;
  /** Tab stops at this row alone, and the arrows go to the others. */
  isStop: boolean;
  onReach: (id: string) => void;
  onTick: (id: string) => void;
};

function Figures({ row }: { row: Row }) {
  const { words, counted, turnCount, labels } = useLanguage();
  const { status, durationMs, changedFiles, failedCalls } = row;
  const statuses = {
    ...labels.endReason,
    running: labels.endReason["in-progress"],
    waiting: words.asks,
    still: words.mayRun,
  };

  return (
    <small className="facts">
      {status && <span data-status={status}>{statuses[status]}</span>}
      <span>{turnCount(row.turnCount)}</span>
      {durationMs !== undefined && <span>{labels.duration(durationMs)}</span>}
      {changedFiles > 0 && <span>{labels.changes.title(changedFiles)}</span>}
      {failedCalls > 0 && <span data-status="error">{counted(words.failed, failedCalls)}</span>}
    </small>
  );
}

export const SessionRow = memo(function SessionRow(props: SessionRowProps) {
  const { row, excerpt, isCurrent, isTicked, isStop, onReach, onTick } = props;
  const { words, dates } = useLanguage();
  const { id, name, project, format, at } = row;
  const title = row.title || name;
  const stop = { tabIndex: isStop ? 0 : -1, onFocus: () => onReach(id) };

  return (
    <li>
      <a
        href={addressOf({ session: id, ...(excerpt && { find: excerpt[1] }) })}
        aria-current={isCurrent}
        {...stop}
      >
        <strong dir="auto">{title}</strong>
        <small className="facts">
          <span>
            <time dateTime={dates.iso(at)}>{dates.time(at)}</time>
          </span>
          <span className="project" title={project}>
            <bdi>{project ? folderName(project) : name}</bdi>
          </span>
          {format && <span>{agentOf(format)}</span>}
        </small>
        <Figures row={row} />
        {excerpt && (
          <small className="excerpt" dir="auto">
            {excerpt[0]}
            <mark>{excerpt[1]}</mark>
            {excerpt[2]}
          </small>
        )}
      </a>
      <label title={words.compare}>
        <input
          type="checkbox"
          {...stop}
          aria-label={words.tick(title.slice(0, 80))}
          checked={isTicked}
          onChange={() => onTick(id)}
        />
      </label>
    </li>
  );
});
