"use client";

import type { HelpGroup } from "@stepfold/core";
import { X } from "lucide-react";
import { forwardRef, Fragment } from "react";
import { IconButton } from "../../parts/primitives/icon-button.tsx";
import { usePartLabels } from "../../headless/provider/use-part-labels.ts";
import type { DivProps } from "../../headless/props/part-props.ts";
import { classes } from "../../parts/primitives/fold.tsx";
import { chatLabels } from "../../headless/labels/chat-labels.ts";

/** The props of `ChatHelp`. */
export type ChatHelpProps = Omit<DivProps, "children"> & {
  /** The keys, under their titles. */
  groups: readonly HelpGroup[];
  /** With it, there is a close button. */
  onClose?: () => void;
};

/** A sheet of keys. It is not modal and takes no focus, so they can be tried while it is open. */
export const ChatHelp = forwardRef<HTMLDivElement, ChatHelpProps>(function ChatHelp(
  { groups, onClose, className, ...props },
  ref,
) {
  const labels = usePartLabels("chat", chatLabels);

  return (
    <div
      role="dialog"
      aria-label={labels.help}
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must be able to scroll it
      tabIndex={0}
      {...props}
      ref={ref}
      className={classes("sf-popup sf-help", className)}
      data-sf="help"
    >
      {onClose && <IconButton icon={X} label={labels.closeHelp} onClick={onClose} />}
      {groups.map(({ title, entries }, group) => (
        <div key={group} role="group" aria-label={title}>
          <div className="sf-card-title">{title}</div>
          <dl>
            {entries.map(({ key, description }, index) => (
              <Fragment key={index}>
                <dt>
                  <kbd dir="ltr">{key}</kbd>
                </dt>
                <dd>{description}</dd>
              </Fragment>
            ))}
          </dl>
        </div>
      ))}
    </div>
  );
});
