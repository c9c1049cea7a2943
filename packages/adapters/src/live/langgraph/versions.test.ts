import { describe, expect, test } from "vitest";
import { itemsOf } from "../../testing/outline.ts";
import { CUSTOM, openPage, REACT, SDK } from "./testing/page.ts";
import { scriptedAgent } from "../../formats/langgraph/testing/scripted-agent.ts";

/** The model answers with its count of answers so far, and all that the user has said to it. */
async function openChat(hook, options) {
  let count = 0;
  const script = { at: undefined };
  const { agent, removed } = scriptedAgent(
    (messages) => {
      const said = messages.filter(({ type }) => type === "human").map(({ text }) => text);
      if (messages.at(-1).text === "rm") return { calls: [[`c${++count}`, "rm", { path: "a" }]] };
      return { say: `${++count}:${said.join("")}`, finish: "stop", at: script.at };
    },
    { review: true },
  );
  const page = await openPage(hook, agent.graph, options);

  const lineOf = ({ status, version, items }) =>
    [
      version && `${version.index + 1}/${version.count}`,
      status === "completed" ? items.at(-1).text : status,
    ]
      .filter(Boolean)
      .join(" ");
  const target = (position, text = page.turns()[position].items[0].text) => ({
    turnId: page.turns()[position].id,
    text,
  });

  return Object.assign(page, {
    script,
    removed,
    ids: () => page.turns().map(({ id }) => id),
    expectLines: (...lines) => page.until(() => expect(page.turns().map(lineOf)).toEqual(lines)),
    retry: (position) => page.props.onRetry(target(position)),
    edit: (position, text) => page.props.onEdit(target(position, text)),
    show: (position, index) => page.props.onVersionChange({ ...target(position), index }),
    async talk(...texts) {
      for (const text of texts) {
        await page.send(text);
        await page.until(() => expect(page.turns().at(-1).items.at(-1).text).toContain(`:`));
        await page.until(() => expect(page.turns().at(-1).status).toBe("completed"));
      }
    },
  });
}

describe.each([
  [SDK, {}],
  [SDK, { fetchStateHistory: true }],
  [REACT, {}],
])("%s %j", (hook, options) => {
  test("each version keeps the turns that followed it, and its id, across a reload", async () => {
    const chat = await openChat(hook, options);
    await chat.talk("A", "B", "C");
    const first = chat.ids();

    await chat.edit(1, "X");
    await chat.expectLines("1:A", "2/2 4:AX");
    await chat.talk("Y");
    const second = chat.ids();
    expect(new Set([...first, ...second]).size).toBe(5);

    await chat.show(1, 0);
    await chat.expectLines("1:A", "1/2 2:AB", "3:ABC");
    await chat.talk("D");
    await chat.show(1, 1);
    await chat.reload();
    await chat.expectLines("1:A", "2/2 4:AX", "5:AXY");
    expect(chat.ids()).toEqual(second);

    // After a reload one hook is sent all earlier runs again, other branches' too.
    chat.renders.length = 0;
    await chat.talk("Z");
    await chat.expectLines("1:A", "2/2 4:AX", "5:AXY", "7:AXYZ");
    expect(itemsOf(chat.renders.flat(), "user").filter(({ text }) => /[BCD]/.test(text))).toEqual(
      [],
    );

    await chat.show(1, 0);
    await chat.expectLines("1:A", "1/2 2:AB", "3:ABC", "6:ABCD");
    expect(chat.ids().slice(0, 3)).toEqual(first);
  });

  test("the first message can be retried, and a version can have versions", async () => {
    const chat = await openChat(hook, options);
    await chat.talk("A", "B");
    const { sessionId } = chat.props;

    await Promise.all([chat.retry(1), chat.retry(1)]);
    await chat.expectLines("1:A", "2/2 3:AB");
    await chat.retry(0);
    await chat.expectLines("2/2 4:A");
    await chat.retry(0);
    await chat.expectLines("3/3 5:A");

    await chat.reload();
    await chat.expectLines("3/3 5:A");
    expect(chat.props.sessionId).toBe(sessionId);
    await chat.show(0, 0);
    await chat.expectLines("1/3 1:A", "2/2 3:AB");
    await chat.show(1, 0);
    await chat.expectLines("1/3 1:A", "1/2 2:AB");
  });

  test("a retry that is refused changes nothing, and one that is stopped is a version", async () => {
    const chat = await openChat(hook, options);
    await chat.talk("A", "B");

    void chat.net.failRun(429);
    await expect(chat.retry(0)).rejects.toThrow("429");
    await chat.expectLines("1:A", "2:AB");

    const held = chat.net.failRun("hold");
    void chat.edit(0, "X");
    await held;
    await chat.props.onStop();
    await chat.expectLines("2/2 cancelled");

    await chat.reload();
    await chat.expectLines("2/2 cancelled");
    await chat.retry(0);
    await chat.expectLines("3/3 3:X");
    await chat.show(0, 0);
    await chat.expectLines("1/3 1:A", "2:AB");
  });

  test("a retry after Cancel or Allow asks again, and the old receipts stay", async () => {
    const chat = await openChat(hook, options);
    const receipts = () => itemsOf(chat.turns(), "approval").map(({ status }) => status);
    await chat.send("rm");
    await chat.expectLines("waiting");
    await chat.answer(0, { decision: "cancel" });

    await chat.retry(0);
    await chat.expectLines("2/2 waiting");
    await chat.answer(0, { decision: "allow" });
    await chat.expectLines("2/2 3:rm");
    await chat.retry(0);
    await chat.expectLines("3/3 waiting");
    await chat.props.onStop();

    await chat.reload();
    await chat.expectLines("3/3 cancelled");
    await chat.show(0, 1);
    await chat.expectLines("2/3 3:rm");
    expect([receipts(), chat.removed]).toEqual([["allowed"], ["a"]]);
    await chat.show(0, 0);
    await chat.expectLines("1/3 cancelled");
  });
});

test.each([true, false])(
  "a custom transport keeps no versions, and Edit replaces the turns (memory: %s)",
  async (memory) => {
    const chat = await openChat(CUSTOM, { memory });
    await chat.talk("A", "B", "C");
    expect(chat.props.onVersionChange).toBeUndefined();

    await chat.edit(1, "X");
    await chat.expectLines("1:A", "4:AX");
  },
);

test("a message's files reach the model, and an edit keeps them", async () => {
  const chat = await openChat(SDK);
  const file = new File(["hello"], "a.png", { type: "image/png" });
  const attachments = [
    { name: "a.png", mediaType: "image/png", url: "data:image/png;base64,aGVsbG8=" },
  ];

  await chat.props.onSend({ text: "A", files: [file] });
  await chat.expectLines("1:A");
  await chat.edit(0, "X");
  await chat.expectLines("2/2 2:X");
  expect(chat.turns()[0].items[0]).toMatchObject({ text: "X", attachments });
});
