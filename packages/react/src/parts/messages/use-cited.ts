"use client";

import type { SourceItem } from "@stepfold/core";
import { maskedLine, sameMembers } from "@stepfold/core/internal";
import { useMemo } from "react";
import { useKit } from "../../headless/provider/kit.ts";
import { useStable } from "../../headless/rendering/use-stable.ts";
import type { Cited } from "../../markdown/citations.tsx";
import { safeUrl } from "../../markdown/safe-url.ts";
import { keyOf } from "./source-names.ts";

const NONE: readonly SourceItem[] = [];

/** A turn's sources, numbered as in the list under its answer. A delta leaves the result as it is. */
export function useCited(given = NONE): readonly Cited[] {
  const { redact } = useKit();
  const items = useStable(given, sameMembers);

  return useMemo(() => {
    const sources = new Map<string, SourceItem>();
    for (const item of items) if (!sources.get(keyOf(item))?.title) sources.set(keyOf(item), item);

    return [...sources.values()].map(({ url = "", title }) => ({
      href: safeUrl(url),
      title: maskedLine(title || url, redact),
    }));
  }, [items, redact]);
}
