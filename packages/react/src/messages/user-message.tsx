"use client";

import type { UserItem } from "@stepfold/core";
import { memo } from "react";
import { Markdown } from "../markdown/markdown.tsx";
import { FileChip } from "./file-chip.tsx";

export const UserMessage = memo(function UserMessage({
  item: { text, attachments = [] },
}: {
  item: UserItem;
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
    </div>
  );
});
