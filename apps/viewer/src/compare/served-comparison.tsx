import { ArrowLeft, Download } from "lucide-react";
import { useState } from "react";
import { useLanguage } from "../languages/language.ts";
import { Message } from "../served-session.tsx";
import { request } from "../server/ask.ts";
import { useSession, type Session } from "../server/use-session.ts";
import { Comparison } from "./comparison.tsx";

const runOf = ({ row, turns, skipped }: Session) => ({ id: row.name, turns, skipped });

async function download(a: string, b: string): Promise<void> {
  const response = await request("/comparison", { a, b });
  if (!response) throw new Error("One of the sessions has gone.");

  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement("a"), { href, download: "comparison.html" }).click();
  URL.revokeObjectURL(href);
}

/** Two of the server's sessions side by side, kept up to date while either is followed. */
export function ServedComparison({ a, b }: { a: string; b: string }) {
  const { words } = useLanguage();
  const [first, second] = [useSession(a), useSession(b)];
  const [hasFailed, setFailed] = useState(false);

  const back = (
    <a className="icon to-list" href="#list" aria-label={words.sessions}>
      <ArrowLeft aria-hidden />
    </a>
  );

  const unknown = first.isUnknown ? a : second.isUnknown ? b : undefined;
  const lost = first.isLost || second.isLost ? words.lost : undefined;
  if (unknown !== undefined) return <Message back={back}>{words.unknown(unknown)}</Message>;
  if (!first.session || !second.session) return <Message>{lost ?? words.loading}</Message>;

  const problem = [first.session, second.session]
    .map(({ state, problem: cause }) => (state === "deleted" ? words.deleted : cause))
    .find(Boolean);

  function onExport(): void {
    setFailed(false);
    download(a, b).catch(() => setFailed(true));
  }

  return (
    <Comparison
      a={runOf(first.session)}
      b={runOf(second.session)}
      status={lost ?? problem ?? (hasFailed ? words.comparison.notExported : undefined)}
      back={back}
    >
      <button type="button" className="export" onClick={onExport}>
        <Download aria-hidden />
        {words.comparison.exportPage}
      </button>
    </Comparison>
  );
}
