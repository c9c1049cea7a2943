import { Search, X } from "lucide-react";
import { useCallback, useEffect, useRef, useState, type UIEvent } from "react";
import { addressOf } from "../address.ts";
import { useLanguage } from "../languages/language.ts";
import type { Listing, Row } from "../server/use-listing.ts";
import { useSearch } from "../server/use-search.ts";
import { onListKey, useFocusOnReturn, useSlashKey } from "./list-keys.ts";
import { SessionRow } from "./session-row.tsx";

/** Rows are drawn so many at a time, as the user scrolls. */
const PAGE = 60;

type SessionListProps = {
  listing: Listing;
  current: string | undefined;
  /** Something else has the screen, where there is room for only one thing. */
  isBehind: boolean;
  isLost: boolean;
};

/** These show at once, while the server is still searching. */
const isNamedBy = (query: string, { name, title, project = "" }: Row) =>
  [name, title, project].some((text) => text.toLowerCase().includes(query.toLowerCase()));

function byDay(rows: readonly Row[], dayOf: (at: number) => string): [string, Row[]][] {
  const days = new Map<string, Row[]>();
  for (const row of rows) {
    const day = dayOf(row.at);
    days.set(day, [...(days.get(day) ?? []), row]);
  }
  return [...days];
}

function CompareBar({ ticked, onClear }: { ticked: readonly string[]; onClear: () => void }) {
  const { words } = useLanguage();
  const [first, second] = ticked;
  if (first === undefined) return null;

  return (
    <footer>
      {second === undefined ? (
        <span role="status">{words.tickAnother}</span>
      ) : (
        <a href={addressOf({ compare: first, with: second })}>{words.compare}</a>
      )}
      <button type="button" className="icon" aria-label={words.untick} onClick={onClear}>
        <X aria-hidden />
      </button>
    </footer>
  );
}

export function SessionList({ listing, current, isBehind, isLost }: SessionListProps) {
  const { words, counted, number, dates } = useLanguage();
  const field = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState("");
  const [limit, setLimit] = useState(PAGE);
  const [ticked, setTicked] = useState<readonly string[]>([]);
  const [reached, setReached] = useState<string>();
  const nav = useRef<HTMLElement>(null);
  const query = typed.trim();
  const search = useSearch(query);
  useSlashKey(field);
  useFocusOnReturn(nav, isBehind);

  // A third tick takes the place of the first.
  const onTick = useCallback(
    (id: string) =>
      setTicked((ids) =>
        ids.includes(id) ? ids.filter((each) => each !== id) : [...ids.slice(-1), id],
      ),
    [],
  );

  function onScroll({ currentTarget: list }: UIEvent): void {
    if (list.scrollHeight - list.scrollTop < list.clientHeight * 3) setLimit(limit + PAGE);
  }

  const { rows, read, total } = listing;
  const hits = search.found?.hits;
  const shown = query ? rows.filter((row) => hits?.has(row.id) || isNamedBy(query, row)) : rows;
  const drawn = shown.slice(0, limit);
  const stop = drawn.find(({ id }) => id === (reached ?? current)) ?? drawn[0];
  const share = query ? (search.found?.share ?? 0) : total === 0 ? 1 : read / total;
  const isBusy = share < 1;

  // An address may name a session that is far down.
  const isDrawn = rows.slice(0, PAGE).some(({ id }) => id === current);
  useEffect(() => {
    if (isDrawn)
      nav.current?.querySelector('[aria-current="true"]')?.scrollIntoView({ block: "nearest" });
  }, [isDrawn]);

  const work = query ? words.searching : words.reading(number(read), number(total));
  const count = query && shown.length === 0 ? words.noMatch : counted(words.count, shown.length);

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- it only hears the keys of what it holds
    <nav
      ref={nav}
      aria-label={words.sessions}
      data-behind={isBehind || undefined}
      onKeyDown={onListKey}
    >
      <header>
        <label>
          <Search aria-hidden />
          <input
            ref={field}
            type="search"
            aria-label={words.search}
            aria-keyshortcuts="/"
            placeholder={words.search}
            value={typed}
            onChange={(event) => {
              setTyped(event.target.value);
              setLimit(PAGE);
            }}
          />
        </label>
        <p>
          <span role="status">{isLost || search.isLost ? words.lost : !isBusy && count}</span>
          {isBusy && !isLost && !search.isLost && (
            <>
              <span>{work}</span>
              <progress aria-label={work} value={share} />
            </>
          )}
        </p>
      </header>

      <div key={query} onScroll={onScroll}>
        {byDay(drawn, dates.day).map(([day, ofDay]) => (
          <section key={day}>
            <h2>{day}</h2>
            <ul>
              {ofDay.map((row) => (
                <SessionRow
                  key={row.id}
                  row={row}
                  excerpt={hits?.get(row.id)}
                  isCurrent={row.id === current}
                  isTicked={ticked.includes(row.id)}
                  isStop={row === stop}
                  onReach={setReached}
                  onTick={onTick}
                />
              ))}
            </ul>
          </section>
        ))}
      </div>

      <CompareBar
        ticked={ticked.filter((id) => rows.some((row) => row.id === id))}
        onClear={() => {
          setTicked([]);
          field.current?.focus();
        }}
      />
    </nav>
  );
}
