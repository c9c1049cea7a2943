"use client";

import type { Rgb, StyledLine, StyledRun } from "@stepfold/core";
import { forwardRef, Fragment } from "react";
import { safeUrl } from "../../markdown/safe-url.ts";
import type { DivProps } from "../../headless/props/part-props.ts";
import { classes } from "../../parts/primitives/fold.tsx";

const [BOLD, ITALIC, UNDERLINE, LINK] = [1, 2, 4, 8];

/** Only numbers reach the style, whatever the host was sent. */
const colour = (rgb: Rgb | undefined) => rgb && `rgb(${rgb.map(Number).join(" ")})`;

function Run({ run: { text, foreground, background, flags = 0, url } }: { run: StyledRun }) {
  const href = safeUrl(url ?? (flags & LINK ? text : ""));
  const style = {
    color: colour(foreground),
    backgroundColor: colour(background),
    fontWeight: flags & BOLD ? 700 : undefined,
    fontStyle: flags & ITALIC ? "italic" : undefined,
    textDecoration: flags & UNDERLINE ? "underline" : undefined,
  };

  return href ? (
    <a href={href} target="_blank" rel="noopener noreferrer" style={style}>
      {text}
    </a>
  ) : (
    <span style={style}>{text}</span>
  );
}

/** The props of `StyledLines`. */
export type StyledLinesProps = Omit<DivProps, "children"> & {
  /** Their text is untrusted, and stays text. Their colours are used as given, in either theme. */
  lines: readonly StyledLine[];
};

/** Text that the host has already styled, as an editor or a terminal would draw it. */
export const StyledLines = forwardRef<HTMLDivElement, StyledLinesProps>(function StyledLines(
  { lines, className, ...props },
  ref,
) {
  return (
    <div
      dir="auto"
      {...props}
      ref={ref}
      className={classes("sf-styled", className)}
      data-sf="styled"
    >
      {lines.map((line, row) => (
        <Fragment key={row}>
          {row > 0 && "\n"}
          {line.map((run, index) => (
            <Run key={index} run={run} />
          ))}
        </Fragment>
      ))}
    </div>
  );
});
