"use client";

import { useRef, useState, type ReactNode } from "react";
import { useKit } from "../../headless/provider/kit.ts";
import { useBeforePaint } from "../../headless/rendering/use-stable.ts";

type ClampProps = {
  /** For text that is opened as it streams, whose newest words are the ones being read. */
  startsWhole?: boolean;
  children: ReactNode;
};

/** Caps the height of details, and offers the rest where there is more. */
export function Clamp({ startsWhole = false, children }: ClampProps) {
  const { labels } = useKit();
  const frame = useRef<HTMLDivElement>(null);
  const [isTall, setTall] = useState(false);
  const [isWhole, setWhole] = useState(startsWhole);

  useBeforePaint(() => {
    const element = frame.current;
    const content = element?.firstElementChild;
    if (!element || !content || isWhole || typeof ResizeObserver === "undefined") return undefined;

    const measure = () => setTall(content.clientHeight > element.clientHeight + 1);
    const observer = new ResizeObserver(measure);
    observer.observe(content);
    measure();
    return () => observer.disconnect();
  }, [isWhole]);

  return (
    <div className="sf-clamp" data-clamp={isWhole ? "whole" : isTall ? "cut" : "fits"}>
      <div ref={frame}>
        <div>{children}</div>
      </div>
      {isTall && (
        <button
          type="button"
          className="sf-link"
          aria-expanded={isWhole}
          onClick={() => setWhole(!isWhole)}
        >
          {isWhole ? labels.details.showLess : labels.details.showAll}
        </button>
      )}
    </div>
  );
}
