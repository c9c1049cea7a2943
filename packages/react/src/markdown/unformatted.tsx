"use client";

import { useState } from "react";
import { useIsHydrating } from "../headless/rendering/use-is-hydrating.ts";
import { PlainText } from "./plain-text.tsx";

type Props = { text: string; isWaiting: boolean };

/** Text whose formatter has not come. What a server has formatted stays, until the text changes. */
export function Unformatted({ text, isWaiting }: Props) {
  const isHydrating = useIsHydrating();
  // Hydration leaves the inside of such an element alone. Only `renderToString` writes this HTML.
  const [served] = useState(
    () => isHydrating && { text, html: { __html: text.replace(/[&<]/g, entityOf) } },
  );

  if (served && served.text === text) {
    // oxlint-disable-next-line react/no-danger -- it is escaped, and never set in a page
    return (
      <div className="sf-markdown" dangerouslySetInnerHTML={served.html} suppressHydrationWarning />
    );
  }
  return (
    <div key="plain" className="sf-markdown" data-waiting={isWaiting && !served ? "" : undefined}>
      <PlainText text={text} />
    </div>
  );
}

const entityOf = (char: string) => `&#${char.charCodeAt(0)};`;
