"use client";

import { memo } from "react";
import ReactMarkdown from "react-markdown";
import remarkGfm from "remark-gfm";
import type { MarkdownProps } from "./markdown-context.ts";
import { safeUrl } from "./safe-url.ts";

export const Markdown = memo(function Markdown({ text }: MarkdownProps) {
  return (
    <div className="sf-markdown">
      <ReactMarkdown
        remarkPlugins={[remarkGfm]}
        urlTransform={safeUrl}
        disallowedElements={["img"]}
      >
        {text}
      </ReactMarkdown>
    </div>
  );
});
