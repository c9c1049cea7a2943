// As in assistant-ui's default kit: its viewport, `content-visibility`, and memoised react-markdown.
import { ThreadPrimitive } from "@assistant-ui/react";
import { MarkdownTextPrimitive, memoizeMarkdownComponents } from "@assistant-ui/react-markdown";
import { createElement, memo } from "react";
import remarkGfm from "remark-gfm";
import { messageComponents, withThread } from "./assistant.jsx";

const plugins = [remarkGfm];
const elements = memoizeMarkdownComponents(
  Object.fromEntries(
    ["h2", "p", "ul", "li", "table", "tr"].map((tag) => [
      tag,
      (props) => createElement(tag, props),
    ]),
  ),
);

const Text = memo(function Text() {
  return <MarkdownTextPrimitive smooth={false} remarkPlugins={plugins} components={elements} />;
});

const { UserMessage, AssistantMessage } = messageComponents(
  Text,
  "mx-auto max-w-3xl [contain-intrinsic-size:auto_200px] [content-visibility:auto]",
);

export const thread = (
  <ThreadPrimitive.Root className="h-full">
    <ThreadPrimitive.Viewport className="scroller h-full overflow-auto">
      <ThreadPrimitive.Messages>
        {({ message }) => (message.role === "user" ? <UserMessage /> : <AssistantMessage />)}
      </ThreadPrimitive.Messages>
    </ThreadPrimitive.Viewport>
  </ThreadPrimitive.Root>
);

export const setUp = withThread(thread);
