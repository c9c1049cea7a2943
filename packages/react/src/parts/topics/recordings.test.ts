import { readTranscript } from "@stepfold/adapters";
import { groupChildren, groupTopics } from "@stepfold/core";
import { describeTopic } from "@stepfold/core/internal";
import { describe, expect, test } from "vitest";
import { hasRecordings, recordingsOf } from "../../../../adapters/src/testing/recordings.ts";
import { baseLabels } from "../../headless/labels/default-labels.ts";
import { createKit } from "../../headless/provider/kit.ts";
import { derivedName, topicHeader } from "../../headless/wording/topic-header.ts";

const FORMATS =
  "acp ag-ui ai-sdk anthropic claude-code codex langgraph openai-chat openai-responses".split(" ");

const kit = createKit({ labels: baseLabels });

/** Only a real name and the gist: "Thought", a duration or a count does not tell two topics apart. */
function headerOf({ items }) {
  const { reasoning } = describeTopic(items);
  const name = derivedName({}, reasoning[0]?.text ?? "", false);
  const { gist } = topicHeader(kit, items, !!name, false);
  return { name, gist: gist.map(({ text }) => text).join(""), items };
}

/** The headers of each list of topics: a turn's, and each subagent's. */
function listsOf(turn) {
  const nested = turn.items.map((item) => (item.type === "tool" ? groupChildren(turn, item) : []));
  return [groupTopics(turn), ...nested].map((blocks) =>
    blocks.filter(({ type }) => type === "topic").map(headerOf),
  );
}

describe.skipIf(!hasRecordings)("over all the recordings", () => {
  const lists = FORMATS.flatMap(recordingsOf)
    .flatMap(({ read }) => readTranscript(read()).turns)
    .flatMap(listsOf);
  const headers = lists.flat();

  test("under 5% of topic headers read the same as a neighbour's", async ({ annotate }) => {
    const alike = lists.flatMap((list) =>
      list.filter(({ name, gist }, at) =>
        [list[at - 1], list[at + 1]].some((other) => other?.gist === gist && other.name === name),
      ),
    );

    await annotate(`${alike.length} of ${headers.length}`);
    expect(headers.length).toBeGreaterThan(250);
    expect(alike.length / headers.length).toBeLessThan(0.05);
  });

  test("every topic with something to read has a gist or a title", () => {
    const bare = headers.filter(({ name, gist, items }) => {
      const { reasoning, calls } = describeTopic(items);
      return !gist && (calls.length > 0 || (reasoning.length > 0 && !name));
    });
    expect(bare).toEqual([]);
  });
});
