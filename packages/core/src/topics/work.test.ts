import { expect, test } from "vitest";
import { groupTopics } from "../index.ts";
import { workOf } from "../internal.ts";
import { answer, ask, end, finish, say, script, start, turnOf, user } from "../testing/events.ts";

const steps = (count, from = 0) =>
  Array.from({ length: count }, (_, at) => [
    ...script(`R${from + at} T${from + at}`),
    end(`T${from + at}`),
  ]).flat();
const notice = (id, level) => ({ type: "notice", id, level, text: id });

test.each([
  ["seven topics and an answer", true, [steps(7), say("x"), finish()]],
  ["an ending that nobody recorded", true, [steps(7), say("x"), finish("unknown")]],
  ["six topics", false, [steps(6), say("x"), finish()]],
  ["no answer", false, [say("x"), steps(7), finish()]],
  ["no ending yet", false, [steps(7), say("x")]],
  ["an error", false, [steps(7), say("x"), finish("error")]],
  ["a stop", false, [steps(7), say("x"), finish("cancelled")]],
])("a turn with %s has a fold: %s", (_, folds, events) => {
  expect(workOf(turnOf(...events)) !== undefined).toBe(folds);
});

test("a fold hides only what can wait", () => {
  const turn = turnOf(
    notice("cause", "info"),
    user("Go"),
    say("remark", "😀".repeat(400)),
    steps(3),
    say("explanation", "a".repeat(401)),
    { type: "upsert", item: { type: "plan", id: "plan", entries: [] } },
    ["allowed", "denied", "lost"].flatMap((id) => [
      start(`${id}-call`),
      ask(id, `${id}-call`),
      answer(id, id === "denied" ? id : "allowed"),
    ]),
    end("allowed-call"),
    ["info", "warning", "error"].map((level) => notice(level, level)),
    user("And the docs", "interjection"),
    steps(4, 3),
    say("answer-1"),
    say("answer-2"),
    finish(),
  );

  const { blocks } = workOf(turn);
  const shown = groupTopics(turn).filter((block) => !blocks.has(block));
  expect(shown.map(({ id, requestId }) => requestId ?? id)).toEqual(
    "cause u explanation denied lost warning error interjection answer-1 answer-2".split(" "),
  );
});
