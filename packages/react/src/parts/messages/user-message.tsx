"use client";

import type { UserItem } from "@stepfold/core";
import { memo, type ReactNode } from "react";
import { CopyButton } from "../../markdown/copy-button.tsx";
import { Markdown } from "../../markdown/markdown.tsx";
import { FileChip } from "./file-chip.tsx";

export const UserMessage = memo(function UserMessage({
  item: { text, attachments = [] },
  children,
}: {
  item: UserItem;
  /** More actions, after Copy. */
  children?: ReactNode;
}) {
  return (
    <div className="sf sf-user" data-sf="user">
      {attachments.length > 0 && (
        <div className="sf-files">
          {attachments.map((file, index) => (
            <FileChip key={index} file={file} />
          ))}
        </div>
      )}
      {text && (
        <div className="sf-bubble">
          <Markdown text={text} plain />
        </div>
      )}
      <div className="sf-message-actions" data-sf="message-actions">
        {text && <CopyButton text={text} />}
        {children}
      </div>
    </div>
  );
});
