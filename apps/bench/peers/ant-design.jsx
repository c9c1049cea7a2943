// Bubble.List with roles that keep their identity, closed Think blocks, and XMarkdown.
import { Bubble, Think, ThoughtChain } from "@ant-design/x";
import { XMarkdown } from "@ant-design/x-markdown";
import "@ant-design/x-markdown/themes/light.css";
import { memo } from "react";
import { hosted } from "../page/hosted.tsx";
import { extendAnswer, partsOf } from "./messages.js";

const STREAMING = { hasNextChunk: true };

const Topic = memo(function Topic({ topic: { reasoning, calls } }) {
  const steps = calls.map(({ id, name, output }) => ({ key: id, title: name, content: output }));
  return (
    <Think title={`Thought, and made ${calls.length} calls`} defaultExpanded={false}>
      {reasoning}
      <ThoughtChain items={steps} />
    </Think>
  );
});

const Reply = memo(function Reply({ turn: { topics, answer, isRunning } }) {
  return (
    <>
      {topics.map((topic) => (
        <Topic key={topic.id} topic={topic} />
      ))}
      <XMarkdown
        className="x-markdown-light"
        content={answer}
        streaming={isRunning ? STREAMING : undefined}
      />
    </>
  );
});

const roles = {
  user: { placement: "end" },
  ai: { variant: "borderless", contentRender: (turn) => <Reply turn={turn} /> },
};

const bubblesOf = (turn) => [
  { key: `${turn.id}-user`, role: "user", content: turn.question },
  { key: turn.id, role: "ai", content: turn },
];

const extend = (bubble, delta) => ({ ...bubble, content: extendAnswer(bubble.content, delta) });

const style = { height: "100%", maxWidth: 768, margin: "auto" };
const classNames = { scroll: "scroller" };

export const setUp = (turns) =>
  hosted(turns.map(partsOf).flatMap(bubblesOf), extend, (items) => (
    <Bubble.List items={items} role={roles} style={style} classNames={classNames} />
  ));
