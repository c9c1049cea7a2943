"use client";

import { Search } from "lucide-react";
import { memo } from "react";
import { chatLabels } from "../../headless/labels/chat-labels.ts";
import type { ComposerProps, SlashCommand } from "../../headless/props/composer-props.ts";
import { usePartLabels } from "../../headless/provider/use-part-labels.ts";
import { slot } from "../../headless/slots/slot.tsx";
import { IconButton } from "../../parts/primitives/icon-button.tsx";
import { Composer } from "../composer/composer.tsx";

const ComposerSlot = slot("Composer", Composer);

type ChatComposerProps = ComposerProps & {
  /** What the built-in commands do. One that is left out is not offered. */
  onReasoning: SlashCommand["run"] | undefined;
  onHelp: SlashCommand["run"] | undefined;
  isFindOpen: boolean;
  /** Without it, there is no find button. */
  onFindOpenChange: ((open: boolean) => void) | undefined;
};

/** The composer with the panel's commands and find button. A delta changes none of its props. */
export const ChatComposer = memo(function ChatComposer({
  onReasoning,
  onHelp,
  isFindOpen,
  onFindOpenChange,
  commands = [],
  controls,
  ...props
}: ChatComposerProps) {
  const labels = usePartLabels("chat", chatLabels);

  const builtIn = [
    { name: "reasoning", description: labels.reasoningCommand, run: onReasoning },
    { name: "help", description: labels.helpCommand, run: onHelp },
  ].filter(({ name, run }) => run && !commands.some((own) => own.name === name));

  return (
    <ComposerSlot
      {...props}
      commands={[...commands, ...builtIn]}
      controls={
        <>
          {onFindOpenChange && (
            <IconButton
              icon={Search}
              label={labels.find}
              aria-expanded={isFindOpen}
              onClick={() => onFindOpenChange(!isFindOpen)}
            />
          )}
          {controls}
        </>
      }
    />
  );
});
