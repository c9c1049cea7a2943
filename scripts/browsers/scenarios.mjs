// Each scenario gets a user at a new chat, and `shoot`, which keeps a screenshot.
import assert from "node:assert/strict";
import { ANSWER, asked, END, finished, paragraphs, REQUEST, work } from "./script.mjs";
import { until } from "./user.mjs";

const TOPIC = '[data-sf="topic"]';
const VIEWPORT = '[data-sf="viewport"]';

const dispatch = (user, events) => user.run((list) => void window.chat.dispatch(list), events);
const stream = (user, text) => user.run((more) => window.chat.stream("answer", more), text);

function isAtEnd(selector) {
  const { scrollHeight, scrollTop, clientHeight } = document.querySelector(selector);
  return scrollTop > 0 && scrollHeight - scrollTop - clientHeight < 2;
}

/** Runs in the page. The lowest row of a screenshot that has red in it, and that has blue. */
async function lowestInk(png) {
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
  await image.decode();
  const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
  context.drawImage(image, 0, 0);

  const { data } = context.getImageData(0, 0, image.width, image.height);
  const rows = {};
  for (let at = 0; at < data.length; at += 4) {
    const lead = data[at] - data[at + 2];
    if (Math.abs(lead) > 200) rows[lead > 0 ? "red" : "blue"] = Math.floor(at / 4 / image.width);
  }
  return rows;
}

async function find(user, text) {
  await user.press("Control+f");
  await user.sees('[role="search"] input');
  await user.type(text);
  await user.sees('[role="search"]', "1 of 1");
  await user.sees('[data-sf="tool"][data-state="open"]', text);
}

export const SCENARIOS = {
  async streaming(user, { shoot }) {
    await user.clicks("textarea");
    await user.type("why is the total off");
    await user.press("Enter");
    await user.sees('[data-sf="user"]', "why is the total off");

    await dispatch(user, work("read"));
    await stream(user, ANSWER);
    await dispatch(user, END);

    await user.sees('[data-sf="answer"][data-final] p', "That is all.");
    await user.sees('[data-sf="answer"] pre [class*="keyword"]', "export");
    await user.sees('[data-sf="answer"] pre [class*="number"]', "100");
    assert.equal(await user.count('[data-sf="answer"] :is(h2, ol, ul, table, strong)'), 5);
    await shoot("answer");
  },

  async "list numbers"(user) {
    await dispatch(user, finished("list", "1. HHH\n   - sub\n\n2. HHH\n   - sub"));
    await user.sees("ol ul li", "sub");
    await user.run(() => {
      const rules = `body * { color: transparent !important } ol > li::marker { color: #f00 !important }
        ol > li > p { color: #00f !important; font-weight: 700 }`;
      document.head.append(Object.assign(document.createElement("style"), { textContent: rules }));
    });

    const { red, blue } = await until("the list to fade in", async () => {
      const rows = await user.run(lowestInk, (await user.screenshot()).toString("base64"));
      return rows.red && rows.blue && rows;
    });
    assert.ok(Math.abs(red - blue) <= 1, `The number ends at ${red} px, and its text at ${blue}.`);
  },

  async following(user) {
    await dispatch(user, asked("long", "Tell me a lot"));
    await stream(user, paragraphs("Early", 50));
    await user.waits("the end to be followed", isAtEnd, VIEWPORT);

    await user.wheel(await user.sees(VIEWPORT), -400);
    await user.sees("button", "Jump to latest");
    const before = await user.sees('[data-sf="answer"] p', "Early 30 ");
    await stream(user, paragraphs("Late", 20));
    const after = await user.sees('[data-sf="answer"] p', "Early 30 ");
    assert.ok(Math.abs(after.y - before.y) < 1, `The text moved by ${after.y - before.y} px.`);

    await user.clicks("button", "Jump to latest");
    await stream(user, paragraphs("Last", 10));
    await user.waits("the end to be followed again", isAtEnd, VIEWPORT);
    await user.sees('[data-sf="answer"] p', "Last 9 ");
  },

  async folding(user, { shoot }) {
    await dispatch(user, [...asked("fold", "Check the cart"), ...work("read")]);
    await stream(user, "It rounds twice.");
    await dispatch(user, END);

    await user.clicks(`${TOPIC}[data-state="closed"] button`);
    await user.clicks('[data-sf="tool"] button', "cart.ts");
    await user.sees('[data-sf="tool"][data-state="open"]', "12 lines");
    await shoot("open");

    await user.press("Enter");
    await user.sees('[data-sf="tool"][data-state="closed"]');
    await dispatch(user, finished("next", "Done."));
    await user.sees(`${TOPIC}[data-state="closed"]`);
    assert.equal(await user.count(`${TOPIC}[data-state="open"]`), 1);
  },

  async approval(user, { shoot }) {
    await dispatch(user, [...asked("ask", "Ship it"), ...work("read"), ...REQUEST]);
    const allow = await user.sees('[data-sf="approval"] button', "Allow");
    await shoot("card");

    await user.click(allow);
    await user.click(allow);
    await user.sees('[data-sf="approval"][data-status="allowed"]');
    assert.deepEqual(await user.run(() => window.chat.answers), ["allow"]);
  },

  async find(user, { shoot }) {
    const turns = Array.from({ length: 200 }, (_, at) =>
      finished(`t${at}`, `Answer ${at}.`, at === 60 ? "a walrus" : "nothing"),
    );
    await dispatch(user, turns.flat());
    await user.sees('[data-sf="answer"]', "Answer 199.");
    assert.ok((await user.count('[data-sf="turn"]')) < 40, "Only the turns in view are drawn.");

    await user.clicks("textarea");
    await find(user, "walrus");
    await shoot("match");
  },

  async reload(user) {
    await dispatch(user, finished("kept", "This is kept."));
    await user.clicks(`${TOPIC}[data-state="closed"] button`);
    await dispatch(user, [...asked("ask", "Ship it"), ...REQUEST]);
    await user.clicks('[data-sf="approval"] button', "Deny");
    await user.waits("the answer", () => window.chat.answers.length === 1);
    await user.clicks("textarea");
    await user.type("half a thought");

    await user.reload();
    await user.sees('[data-sf="answer"]', "This is kept.");
    await user.sees(`${TOPIC}[data-state="open"]`, "cart.ts");
    await user.waits(
      "the draft",
      () => document.querySelector("textarea").value === "half a thought",
    );
    await user.sees('[data-sf="approval"][data-status="denied"]');
    assert.equal(await user.run(() => localStorage.length), 0);
  },

  async "a link and Back"(user) {
    const turns = Array.from({ length: 100 }, (_, at) => finished(`t${at}`, `Answer ${at}.`));
    // The page is left while it saves, for one that shows the same session.
    await user.run((events) => {
      window.chat.dispatch(events);
      void window.chat.flush();
      setTimeout(() => (location.search += "&next"));
    }, turns.flat());
    await user.arrives((query) => query.endsWith("next"));
    await user.sees('[data-sf="answer"]', "Answer 99.");

    await user.run(() => void setTimeout(() => history.back()));
    await user.arrives((query) => !query.endsWith("next"));
    await user.sees('[data-sf="answer"]', "Answer 99.");
    await dispatch(user, finished("back", "Saved after Back."));
    await user.run(() => window.chat.flush());

    await user.reload();
    await user.sees('[data-sf="answer"]', "Saved after Back.");
    await user.sees('[data-sf="answer"]', "Answer 99.");
  },

  async export(user, { shoot, exported }) {
    await user.open(exported);
    await user.sees('[data-sf="answer"] table', "cart.ts");
    await user.clicks('[data-sf="user"]');
    await find(user, "walrus");
    await shoot("page");
  },
};
