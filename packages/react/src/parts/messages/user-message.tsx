"use client";

import type { UserItem } from "@stepfold/core";
import { forwardRef, memo } from "react";
import type { PartProps } from "../../headless/props/slot-props.ts";
import { slot } from "../../headless/slots/slot.tsx";
import { CopyButton } from "../../markdown/copy-button.tsx";
import { Markdown } from "../../markdown/markdown.tsx";
import { classes } from "../primitives/fold.tsx";
import { Avatar, useHasAvatars } from "./avatar.tsx";
import { FileChip } from "./file-chip.tsx";
import { MessageActions } from "./message-actions.tsx";

const Message = forwardRef<HTMLDivElement, PartProps["UserMessage"]>(function Message(
  { item, className, children, ...props },
  ref,
) {
  const { text, attachments = [] } = item;

  return (
    <div {...props} ref={ref} className={classes("sf-user", className)} data-sf="user">
      {attachments.length > 0 && (
        <div className="sf-files">
          {attachments.map((file, index) => (
            <FileChip key={index} file={file} isThumbnail />
          ))}
        </div>
      )}
      {text && (
        <div className="sf-bubble">
          <Markdown text={text} plain />
        </div>
      )}
      <MessageActions item={item}>
        {text && <CopyButton text={text} />}
        {children}
      </MessageActions>
    </div>
  );
});

const Slot = slot("UserMessage", Message, { retryOn: "item" });

/** The user's message. Its avatar is outside the slot, so that a host's own bubble keeps it. */
export const UserMessage = memo(function UserMessage({ item }: { item: UserItem }) {
  const message = <Slot item={item} />;
  if (!useHasAvatars() || item.parentId !== undefined) return message;

  return (
    <div className="sf-with-avatar">
      <div>{message}</div>
      <Avatar from="user" />
    </div>
  );
});
