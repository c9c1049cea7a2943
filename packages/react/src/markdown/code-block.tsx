"use client";

import { CopyButton } from "./copy-button.tsx";

export type CodeBlockProps = { code: string; language?: string; wrap?: boolean };

export function CodeBlock({ code, language, wrap }: CodeBlockProps) {
  return (
    <div className="sf-code" data-language={language} data-wrap={wrap ? "" : undefined}>
      <CopyButton text={code} />
      <pre tabIndex={0}>
        <code>{code}</code>
      </pre>
    </div>
  );
}
