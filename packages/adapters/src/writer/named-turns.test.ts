import { reduceEvents } from "@stepfold/core";
import { expect, test } from "vitest";
import { defineFormat, MessageWriter, NamedTurns } from "../index.ts";
import { outline } from "../testing/outline.ts";

function run(script) {
  const read = (writer) => ({ push: () => script(new NamedTurns(writer)) });
  const adapter = defineFormat({ name: "scripted", detect: () => 0, read }).createAdapter();
  return reduceEvents([], [...adapter.push({}), ...adapter.end()]);
}

test("an earlier turn is revised after the next has begun, and a removed one stays away", () => {
  const turns = run((named) => {
    const first = named.open("a");
    const draft = new MessageWriter(first, "text", "m");
    draft.append("Draft");
    first.startCall({ id: "c", name: "ls" });
    first.end({ reason: "completed" });

    const second = named.open("a");
    named.open("b").end({ reason: "cancelled" });
    named.remove(second);
    second.notice("info", "Late");
    draft.replace("Final");
    first.endCall("c", { error: "No such folder" });
  });

  expect(turns.map(({ id }) => id)).toEqual(["a", "b"]);
  expect(outline(turns)).toEqual([["completed", "text Final", "tool ls failed"], ["cancelled"]]);
});
