import { useState } from "react";
import { useLanguage } from "./languages/language.ts";
import type { Session } from "./use-server.ts";

export function SessionList({
  sessions,
  current,
}: {
  sessions: readonly Session[];
  current: string;
}) {
  const { words, turnCount } = useLanguage();
  const [filter, setFilter] = useState("");
  const wanted = filter.trim().toLowerCase();
  const shown = sessions.filter(({ id, title }) => `${id} ${title}`.toLowerCase().includes(wanted));

  return (
    <nav aria-label={words.sessions}>
      <input
        type="search"
        aria-label={words.filter}
        placeholder={words.filter}
        value={filter}
        onChange={(event) => setFilter(event.target.value)}
      />
      <ul>
        {shown.map(({ id, title, count }) => (
          <li key={id}>
            <a href={`#${new URLSearchParams({ session: id })}`} aria-current={id === current}>
              <span dir="auto">{title || id}</span>
              <small>
                {turnCount(count)}
                {title && (
                  <>
                    {" "}
                    · <bdi>{id}</bdi>
                  </>
                )}
              </small>
            </a>
          </li>
        ))}
      </ul>
      {shown.length === 0 && <p>{words.noMatch}</p>}
    </nav>
  );
}
