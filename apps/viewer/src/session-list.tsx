import { useState } from "react";
import type { Session } from "./use-server.ts";

export function SessionList({
  sessions,
  current,
}: {
  sessions: readonly Session[];
  current: string;
}) {
  const [filter, setFilter] = useState("");
  const wanted = filter.trim().toLowerCase();
  const shown = sessions.filter(({ id, title }) => `${id} ${title}`.toLowerCase().includes(wanted));

  return (
    <nav aria-label="Sessions">
      <input
        type="search"
        aria-label="Filter sessions"
        placeholder="Filter sessions"
        value={filter}
        onChange={(event) => setFilter(event.target.value)}
      />
      <ul>
        {shown.map(({ id, title, count }) => (
          <li key={id}>
            <a href={`#${new URLSearchParams({ session: id })}`} aria-current={id === current}>
              <span dir="auto">{title || id}</span>
              <small>
                {count === 1 ? "1 turn" : `${count} turns`}
                {title && ` · ${id}`}
              </small>
            </a>
          </li>
        ))}
      </ul>
      {shown.length === 0 && <p>No session matches.</p>}
    </nav>
  );
}
