"use client";

import type { TextItem } from "@stepfold/core";
import { memo } from "react";
import { CopyButton } from "../../markdown/copy-button.tsx";
import { answerAttributes, FinalAnswer } from "../../parts/messages/final-answer.tsx";
import { Boundary } from "../../headless/rendering/boundary.tsx";
import { StyledLines } from "./styled-lines.tsx";

/** What the assistant says. The final answer's copy button is in its turn's footer. */
export const ChatText = memo(function ChatText({
  item,
  final,
}: {
  item: TextItem;
  final: boolean;
}) {
  const { text, streaming, styled } = item;
  const plain = <FinalAnswer text={text} streaming={streaming} final={final} />;

  return (
    <div className="sf-message">
      {styled ? (
        <Boundary subject={item} fallback={() => plain}>
          <div className="sf sf-answer" {...answerAttributes(streaming, final)}>
            <StyledLines lines={styled} />
          </div>
        </Boundary>
      ) : (
        plain
      )}
      {!final && !streaming && (
        <div className="sf-message-actions" data-sf="message-actions">
          <CopyButton text={text} />
        </div>
      )}
    </div>
  );
});
