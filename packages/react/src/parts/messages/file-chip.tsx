"use client";

import type { Attachment } from "@stepfold/core";
import { maskedLine } from "@stepfold/core/internal";
import { useContext } from "react";
import { MarkdownContext } from "../../headless/props/markdown-context.ts";
import { safeUrl } from "../../markdown/safe-url.ts";
import { useKit } from "../../headless/provider/kit.ts";
import { Icon } from "../primitives/icon.tsx";

/** An image that is already in the page, and so makes no request. */
const INLINE_IMAGE = /^data:image\/(?:png|jpeg|gif|webp|avif);base64,/;

/** A file: a picture where showing it makes no request that the host has not allowed, else a link. */
export function FileChip({ file: { name, mediaType, url = "" } }: { file: Attachment }) {
  const { labels, redact } = useKit();
  const { imageOrigins = [] } = useContext(MarkdownContext).options;

  const label = maskedLine(name ?? mediaType ?? labels.content.file, redact);
  const href = url.startsWith("data:") ? undefined : safeUrl(url);
  const isLocal = INLINE_IMAGE.test(url) || url.startsWith("blob:");
  const isAllowed = href !== undefined && imageOrigins.includes(new URL(href).origin);

  if (INLINE_IMAGE.test(url) || (mediaType?.startsWith("image/") && (isLocal || isAllowed))) {
    return <img className="sf-picture" src={url} alt={label} referrerPolicy="no-referrer" />;
  }

  const Chip = href ? "a" : "span";
  return (
    <Chip className="sf-chip" {...(href && { href, target: "_blank", rel: "noopener noreferrer" })}>
      <Icon of="file" />
      <bdi>{label}</bdi>
    </Chip>
  );
}
