import { ArrowLeft } from "lucide-react";
import { useState } from "react";
import { useAddress } from "./address.ts";
import { Comparison, type SharedSession } from "./compare/comparison.tsx";
import { ServedComparison } from "./compare/served-comparison.tsx";
import { Faults } from "./faults.tsx";
import { useLanguage } from "./languages/language.ts";
import { SessionList } from "./list/session-list.tsx";
import { Message, ServedSession } from "./served-session.tsx";
import { useListing } from "./server/use-listing.ts";
import { SessionView } from "./session-view.tsx";

export type Exported = {
  hideReasoning: boolean;
  maskCount: number;
  /** One, or two to compare. */
  sessions: [SharedSession, SharedSession?];
};

export function ExportedViewer({ sessions: [first, second], maskCount, hideReasoning }: Exported) {
  const { words, counted } = useLanguage();
  const masked = counted(words.masked, maskCount);
  if (second) return <Comparison a={first} b={second} status={masked} />;

  return (
    <SessionView
      title={first.id}
      turns={first.turns}
      hideReasoning={hideReasoning}
      status={hideReasoning ? words.withoutReasoning(masked) : masked}
      notes={<Faults skipped={first.skipped} />}
    />
  );
}

/** The way back shows only on a narrow screen, where the row that had the focus has just been hidden. */
const takeFocus = (link: HTMLElement | null) => link?.focus();

export function ServedViewer() {
  const { words } = useLanguage();
  const { listing, isLost } = useListing();
  const address = useAddress();
  const chosen = address.get("session") ?? undefined;

  // The session that opens by itself stays open when a newer one turns up.
  const [first, setFirst] = useState<string>();
  const newest = listing?.isNewestRead ? listing.rows[0]?.id : undefined;
  if (first === undefined && newest !== undefined) setFirst(newest);

  const [a, b] = [address.get("compare"), address.get("with")];
  if (a !== null && b !== null) return <ServedComparison key={`${a}\n${b}`} a={a} b={b} />;

  if (!listing) return <Message>{isLost && words.lost}</Message>;

  const id = chosen ?? first;
  const isReading = listing.read < listing.total;
  const hasList = isReading || listing.rows.some((row) => row.id !== id);
  const back = hasList && chosen && (
    <a ref={takeFocus} className="icon back" href="#list" aria-label={words.sessions}>
      <ArrowLeft aria-hidden />
    </a>
  );

  return (
    <>
      {hasList && (
        <SessionList listing={listing} current={id} isBehind={!!chosen} isLost={isLost} />
      )}
      {id === undefined ? (
        <Message>{isLost ? words.lost : isReading ? words.loading : words.waiting}</Message>
      ) : (
        <ServedSession key={id} id={id} find={address.get("find") ?? undefined} back={back} />
      )}
    </>
  );
}
