"use client";

import type { Attachment } from "@stepfold/core";
import { maskedLine } from "@stepfold/core/internal";
import { useContext, useState } from "react";
import { MarkdownContext } from "../../headless/props/markdown-context.ts";
import { isFromOrigins, safeUrl } from "../../markdown/safe-url.ts";
import { useKit } from "../../headless/provider/kit.ts";
import { usePartLabels } from "../../headless/provider/use-part-labels.ts";
import { contentLabels } from "../../headless/labels/content-labels.ts";
import { Icon } from "../primitives/icon.tsx";

/** An image that is already in the page, and so makes no request. */
const INLINE_IMAGE = /^data:image\/(?:png|jpeg|gif|webp|avif);base64,/;

type FileChipProps = {
  file: Attachment;
  /** A picture is small until it is pressed. */
  isThumbnail?: boolean;
};

/** A file: a picture where showing it makes no request that the host has not allowed, else a link. */
export function FileChip({ file: { name, mediaType, url = "" }, isThumbnail }: FileChipProps) {
  const { redact } = useKit();
  const labels = usePartLabels("content", contentLabels);
  const { imageOrigins = [] } = useContext(MarkdownContext).options;
  const [brokenUrl, setBrokenUrl] = useState<string>();
  const [isLarge, setLarge] = useState(false);

  const label = maskedLine(name ?? mediaType ?? labels.file, redact);
  const href = safeUrl(url);
  const isAllowed = url.startsWith("blob:") || isFromOrigins(url, imageOrigins);
  const isPicture = INLINE_IMAGE.test(url) || (mediaType?.startsWith("image/") && isAllowed);

  if (isPicture && url !== brokenUrl) {
    const picture = (
      <img
        className="sf-picture"
        src={href ?? url}
        alt={label}
        referrerPolicy="no-referrer"
        onError={() => setBrokenUrl(url)}
      />
    );
    if (!isThumbnail) return picture;

    return (
      <button
        type="button"
        className="sf-thumbnail"
        data-sf="thumbnail"
        title={label}
        aria-expanded={isLarge}
        onClick={() => setLarge(!isLarge)}
      >
        {picture}
      </button>
    );
  }

  const Chip = href ? "a" : "span";
  return (
    <Chip className="sf-chip" {...(href && { href, target: "_blank", rel: "noopener noreferrer" })}>
      <Icon of="file" />
      <bdi>{label}</bdi>
    </Chip>
  );
}
