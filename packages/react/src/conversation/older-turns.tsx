"use client";

import { messageOf } from "@stepfold/store/internal";
import { LoaderCircle } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { useHandler } from "../headless/rendering/use-handler.ts";
import { usePartLabels } from "../headless/provider/use-part-labels.ts";
import { useBeforePaint } from "../headless/rendering/use-stable.ts";
import { Icon } from "../parts/primitives/icon.tsx";
import { observerRootOf, viewportAround } from "../headless/scrolling/scroller.ts";
import { olderLabels } from "../headless/labels/older-labels.ts";
import type { Visit } from "../headless/scrolling/visits.ts";

/** Fetches the turns before `turnId`, the first that is shown. Return a promise that ends with it. */
export type OnLoadOlder = (request: {
  readonly sessionId: string;
  readonly turnId: string | undefined;
}) => unknown;

type OlderTurnsProps = {
  sessionId: string;
  firstId: string | undefined;
  visit: Visit;
  onLoad: OnLoadOlder;
};

/** The request starts this far below the row, so that it is often done before the user gets there. */
const AHEAD = "300px 0px 0px";

function request(visit: Visit, start: () => unknown): Promise<unknown> {
  visit.loading ??= (async () => start())().finally(() => (visit.loading = undefined));
  return visit.loading;
}

/** The row above the first turn. It asks for older ones when the user comes near it. */
export function OlderTurns({ sessionId, firstId, visit, onLoad }: OlderTurnsProps) {
  const labels = usePartLabels("older", olderLabels);
  const row = useRef<HTMLDivElement>(null);
  const [isLoading, setLoading] = useState(false);
  const [fault, setFault] = useState<string>();
  /** A page is asked for once unasked, so a host that adds nothing is not called in a loop. */
  const asked = useRef<{ readonly before: string | undefined }>(undefined);

  const load = useHandler(async () => {
    asked.current = { before: firstId };
    setFault(undefined);
    setLoading(true);
    try {
      await request(visit, () => onLoad({ sessionId, turnId: firstId }));
    } catch (error) {
      setFault(messageOf(error));
    }
    setLoading(false);
  });

  useEffect(() => {
    const element = row.current;
    const wasAsked = asked.current && asked.current.before === firstId;
    // With no turns yet, the host's first page may be on its way.
    if (!element || isLoading || wasAsked || firstId === undefined) return undefined;
    if (typeof IntersectionObserver === "undefined") return undefined;

    const observer = new IntersectionObserver(
      (entries) => entries.at(-1)?.isIntersecting && void load?.(undefined),
      { root: observerRootOf(element), rootMargin: AHEAD },
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, [firstId, isLoading, load]);

  // The row goes with the last page, and the focus must not go with it.
  useBeforePaint(() => {
    const element = row.current;
    return () => {
      if (element?.matches(":focus-within"))
        viewportAround(element)?.focus({ preventScroll: true });
    };
  }, []);

  const status = isLoading ? "loading" : fault === undefined ? "idle" : "failed";

  return (
    <div ref={row} className="sf sf-older" data-sf="older" data-status={status}>
      {fault !== undefined && (
        <span className="sf-note" role="alert">
          {labels.loadFailed(fault)}
        </span>
      )}
      {isLoading && <Icon of={LoaderCircle} className="sf-spinner" />}
      <button
        type="button"
        className="sf-link"
        aria-disabled={isLoading}
        onClick={() => isLoading || void load?.(undefined)}
      >
        {{ idle: labels.load, loading: labels.loading, failed: labels.retry }[status]}
      </button>
    </div>
  );
}
