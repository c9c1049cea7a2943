import { ArrowLeft } from "lucide-react";
import { useState } from "react";
import type { Turn } from "stepfold/core";
import { useAddress } from "./address.ts";
import { Faults } from "./faults.tsx";
import { useLanguage } from "./languages/language.ts";
import { SessionList } from "./list/session-list.tsx";
import { Message, ServedSession } from "./served-session.tsx";
import { useListing } from "./server/use-listing.ts";
import { SessionView } from "./session-view.tsx";

export type Exported = {
  id: string;
  hideReasoning: boolean;
  maskCount: number;
  skipped: number;
  turns: readonly Turn[];
};

export function ExportedViewer({ id, maskCount, skipped, ...session }: Exported) {
  const { words, counted } = useLanguage();
  const masked = counted(words.masked, maskCount);
  const status = session.hideReasoning ? words.withoutReasoning(masked) : masked;
  return (
    <SessionView {...session} title={id} status={status} notes={<Faults skipped={skipped} />} />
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
  const newest = listing?.rows[0]?.id;
  if (first === undefined && newest !== undefined) setFirst(newest);

  if (!listing) return <Message>{isLost && words.lost}</Message>;

  const id = chosen ?? first;
  const hasList = listing.read < listing.total || listing.rows.some((row) => row.id !== id);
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
        <Message>{isLost ? words.lost : words.waiting}</Message>
      ) : (
        <ServedSession key={id} id={id} find={address.get("find") ?? undefined} back={back} />
      )}
    </>
  );
}
