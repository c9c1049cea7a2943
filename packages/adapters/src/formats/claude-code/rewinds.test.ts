import { expect, test } from "vitest";
import { createActivityStore } from "../../../../store/src/index.ts";
import { readTranscript } from "../../input/transcript/read-transcript.ts";
import { itemsOf } from "../../testing/outline.ts";
import { replay } from "../../testing/replay.ts";
import { result, text, toolUse } from "../anthropic/testing/messages.ts";
import { createClaudeCodeAdapter } from "./adapter.ts";
import { assistant, saved, user } from "./testing/lines.ts";

const prompt = (uuid, parentUuid, more?) => user(uuid, { uuid, parentUuid, ...more });
/** A prompt and its answer, whose uuid is the prompt's with a full stop. */
const turn = (id, parentUuid) => [
  prompt(id, parentUuid),
  assistant(id, text("Done"), { uuid: `${id}.`, parentUuid: id }),
];
const read = (...lines) => readTranscript(JSON.stringify(saved(...lines.flat())));
const names = (turns) =>
  turns.map(({ id, version }) => (version ? `${id} ${version.index + 1}/${version.count}` : id));

const rewound = [turn("a", null), turn("b", "a."), turn("c", "b."), turn("d", "a.")];

test.each([
  ["to an earlier prompt", rewound, ["a", "d 2/2"]],
  ["to the first prompt", [turn("a", null), turn("b", null), turn("c", "b.")], ["b 2/2", "c"]],
  ["before any answer", [turn("a", null), prompt("b", "a."), turn("c", "a.")], ["a", "c 2/2"]],
  ["twice to one place", [...rewound, turn("e", "a.")], ["a", "e 3/3"]],
  ["into a branch that was left", [...rewound, turn("e", "b.")], ["a", "b 2/2", "e 2/2"]],
  [
    "past injected context",
    [turn("a", null), turn("b", "a."), prompt("m", "a.", { isMeta: true }), turn("c", "m")],
    ["a", "c 2/2"],
  ],
])("a rewind %s gives the live branch, and loses no turn", (_, lines, expected) => {
  const { turns, allTurns } = read(...lines);
  expect(names(turns)).toEqual(expected);
  expect(allTurns).toHaveLength(lines.flat().filter((l) => l.type === "user" && !l.isMeta).length);

  const store = createActivityStore();
  store.load("s", allTurns);
  expect(names(store.turns("s"))).toEqual(expected);
});

test("a store switches to the earlier version, with all that followed it", () => {
  const store = createActivityStore();
  store.load("s", read(...rewound).allTurns);
  store.versions.show("s", "d", 0);
  expect(names(store.turns("s"))).toEqual(["a", "b 1/2", "c"]);
});

test("parallel calls, a compaction and a second session are no rewinds", () => {
  const { turns } = read(
    prompt("a", null),
    assistant("m", toolUse("1", "Read"), { uuid: "m1", parentUuid: "a" }),
    assistant("m", toolUse("2", "Read"), { uuid: "m2", parentUuid: "m1" }),
    user([result("1", "ok")], { uuid: "r1", parentUuid: "m1" }),
    user([result("2", "ok")], { uuid: "r2", parentUuid: "m2" }),
    turn("b", "r1"),
    { type: "system", subtype: "compact_boundary", uuid: "cut", parentUuid: null },
    turn("c", "cut"),
    prompt("d", null, { sessionId: "another" }),
  );
  expect(names(turns)).toEqual(["a", "b", "c", "d"]);
});

test("an adapter on its own keeps each branch, and marks the break", () => {
  const turns = replay(createClaudeCodeAdapter(), saved(...rewound.flat()));
  expect(names(turns)).toEqual(["a", "b", "c", "d"]);
  expect(itemsOf(turns.slice(3), "notice")).toMatchObject([{ kind: "rollback" }]);
});
