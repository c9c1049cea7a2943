"use client";

import { useContext, type ComponentProps } from "react";
import type { ExtraProps } from "react-markdown";
import { MarkdownContext } from "./markdown-context.ts";

export function Table({ node: _, ...props }: ComponentProps<"table"> & ExtraProps) {
  const { labels } = useContext(MarkdownContext);

  return (
    <div className="sf-table" role="group" aria-label={labels.table} tabIndex={0} dir="auto">
      <table {...props} />
    </div>
  );
}
