// streamdown is only a renderer, so the list around it is the cheapest one: a memoised row a turn.
import { memo, useRef } from "react";
import { Streamdown } from "streamdown";
import { hosted } from "../page/hosted.tsx";
import { Following } from "./follow.jsx";
import { extendAnswer, partsOf } from "./messages.js";
import "./tailwind.css";

const Turn = memo(function Turn({ turn: { question, topics, answer, isRunning } }) {
  return (
    <div>
      <p>{question}</p>
      {topics.map(({ id, calls }) => (
        <button key={id} className="block">
          Thought, and made {calls.length} calls
        </button>
      ))}
      <Streamdown mode={isRunning ? "streaming" : "static"} isAnimating={isRunning}>
        {answer}
      </Streamdown>
    </div>
  );
});

function Chat({ turns }) {
  return (
    <Following scroller={useRef(null)}>
      {turns.map((turn) => (
        <Turn key={turn.id} turn={turn} />
      ))}
    </Following>
  );
}

export const setUp = (turns) =>
  hosted(turns.map(partsOf), extendAnswer, (all) => <Chat turns={all} />);
