"use client";

import type { SlotProps } from "../../headless/props/slot-props.ts";
import { CopyButton } from "../../markdown/copy-button.tsx";
import { Boundary } from "../../headless/rendering/boundary.tsx";
import { MessageActions } from "../../parts/messages/message-actions.tsx";
import { StyledLines } from "./styled-lines.tsx";

/** What the assistant says. The final answer's copy button is in its turn's footer. */
export function ChatText({ item, final, Default }: SlotProps<"Answer">) {
  const { text, streaming, styled } = item;
  const plain = <Default item={item} final={final} />;

  return (
    <div className="sf-message">
      {styled ? (
        <Boundary subject={item} fallback={() => plain}>
          <Default item={item} final={final}>
            <StyledLines lines={styled} />
          </Default>
        </Boundary>
      ) : (
        plain
      )}
      {!final && !streaming && (
        <MessageActions item={item}>
          <CopyButton text={text} />
        </MessageActions>
      )}
    </div>
  );
}
