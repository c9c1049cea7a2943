import type { SourceItem } from "@stepfold/core";

/** A page that is cited five times is one source. */
export const keyOf = ({ url, title, id }: SourceItem) => url ?? title ?? id;

export const hostOf = (href: string | undefined) =>
  href && new URL(href).hostname.replace(/^www\./, "");
