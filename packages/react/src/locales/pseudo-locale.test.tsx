import { reduceEvents } from "@stepfold/core";
import { fireEvent, render, screen } from "@testing-library/react";
import { beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { ActivityProvider, AgentChat } from "../index.ts";
import { finish, frames, part, skipArrival } from "../testing/page.tsx";
import { adapted, strictQuestion } from "./testing/adapted-turns.ts";
import { DATA_WORDS, M, scenes } from "./testing/marked-turns.ts";
import { labelPaths, pseudo, wordingOnPage } from "./testing/pseudo.ts";

const refuse = () => Promise.reject(new Error(M));
const button = (name) => screen.getAllByRole("button", { name: (text) => text.includes(name) })[0];

/** Draws a chat in the pseudo-locale, and keeps all that it says at each `look`. */
function draw(props, provider) {
  const said = new Set();
  render(
    <ActivityProvider labels={pseudo} {...provider}>
      <AgentChat style={{ height: 30_000 }} onApproval={refuse} onSend={refuse} {...props} />
    </ActivityProvider>,
  );

  async function look() {
    await frames();
    for (const text of wordingOnPage()) said.add(text);
  }

  async function after(action) {
    skipArrival();
    action();
    await look();
  }

  return {
    look,
    click: (element) => after(() => fireEvent.click(element)),
    type: (field, value) => after(() => fireEvent.input(field, { target: { value } })),
    after,

    async openAll() {
      for (let depth = 0; depth < 4; depth++) {
        await look();
        const closed = document.querySelectorAll("[data-sf=turn] [aria-expanded=false]");
        // Raw data would replace the view that is under test.
        for (const each of closed) {
          if (each.textContent !== pseudo.toolViews.raw) fireEvent.click(each);
        }
      }
      await look();
    },

    /** Keeps each turn's Markdown too, without its code blocks and ticks. */
    async copyAll() {
      const write = vi.spyOn(navigator.clipboard, "writeText").mockResolvedValue();
      onTestFinished(() => write.mockRestore());

      const name = pseudo.summary.copyMarkdown;
      for (const each of screen.queryAllByTitle(name)) fireEvent.click(each);
      await frames();

      const copied = write.mock.calls.flat().join("\n");
      for (const line of copied.replace(/```[^]*?```|\[x\]/g, "").split("\n")) said.add(line);
    },

    latin: () => [...said].filter((text) => /[a-z]/i.test(text.replace(DATA_WORDS, ""))),
    unseen: (...paths) =>
      paths.filter((path) => ![...said].join().includes(`⟦${labelPaths.indexOf(path)}⟧`)),
  };
}

// Loaded first, so that no part is judged by its fallback alone.
beforeAll(() =>
  Promise.all([
    import("../parts/changes/change-list.tsx"),
    import("../conversation/find/find-controls.tsx"),
    import("../parts/summary/run-summary.tsx"),
    import("../parts/tool-views/detail-views.tsx"),
    import("../parts/tool-views/row-views.ts"),
  ]),
);

/** A label that shows that each scene was drawn to its depth. */
const PROOF = {
  "rows of every status": ["toolSentence.interrupted", "tool.exitCode", "summary.alternatives"],
  "tool views": ["toolViews.unchanged", "toolViews.earlier", "toolViews.image", "toolViews.prompt"],
  cards: ["approval.allow.session", "approval.yes", "toolViews.rawArguments"],
  receipts: ["receipt.expired", "receipt.skipped"],
  "messages and notices": ["markdown.footnoteBack", "plan.cancelled", "summary.figures.cost"],
  "a model that has not answered": ["conversation.waitingForModel"],
  "a model that is thinking": ["topic.thinking"],
  "every ending": ["endReason.timeout", "conversation.stopped"],
};

const turnsOf = (name) => new Map(scenes).get(name);

describe("no Latin word bypasses the labels", () => {
  it.each(scenes)("in %s, closed and opened", async (name, turns) => {
    const page = draw({ turns });
    await page.openAll();

    expect(page.latin()).toEqual([]);
    expect(page.unseen(...PROOF[name])).toEqual([]);
  });

  it.each(adapted)("in %s", async (_name, scene) => {
    const [turns, proof] = await scene();
    const page = draw({ turns }, { debug: true });
    await page.openAll();
    await page.copyAll();

    expect(page.latin()).toEqual([]);
    expect(page.unseen(...proof)).toEqual([]);
  });

  it("where an adapter refuses an answer", async () => {
    const page = draw(strictQuestion());
    const field = await screen.findByPlaceholderText(pseudo.approval.ownAnswer);

    for (const answer of [M, "4"]) {
      await page.type(field, answer);
      await page.click(button(pseudo.approval.submit));
    }

    expect(page.latin()).toEqual([]);
    expect(page.unseen("answerProblems.integer", "answerProblems.minimum")).toEqual([]);
  });

  it("in turns that are copied as Markdown", async () => {
    // Each is settled, since only a turn that has ended offers its summary.
    const turns = scenes.flatMap(([, each], at) =>
      reduceEvents(each, [finish("interrupted")]).map((turn) => ({
        ...turn,
        id: `${at} ${turn.id}`,
      })),
    );
    const page = draw({ turns }, { debug: true });
    await screen.findAllByTitle(pseudo.summary.copyMarkdown);
    await page.copyAll();

    const headings = "user assistant tool permission question plan source file omitted unnamed";
    expect(page.latin()).toEqual([]);
    expect(page.unseen(...headings.split(" ").map((key) => `export.${key}`))).toEqual([]);
  });

  it.each([
    ["flat", "topic.thought"],
    ["steps", "topic.steps"],
  ])("in the %s layout", async (layout, proof) => {
    const page = draw({ turns: turnsOf("rows of every status") }, { layout });
    await page.openAll();

    expect(page.latin()).toEqual([]);
    expect(page.unseen(proof)).toEqual([]);
  });

  it("on a card that is edited, and whose answer is not sent", async () => {
    const page = draw({ turns: turnsOf("cards") });
    await page.look();
    await page.click(button(pseudo.approval.addReason));
    await page.click(button(pseudo.approval.edit));
    await page.click(button(pseudo.approval.deny));

    expect(page.latin()).toEqual([]);
    expect(page.unseen("approval.sendFailed")).toEqual([]);
  });

  it("in the find bar", async () => {
    const page = draw({ turns: turnsOf("receipts"), findOpen: true });
    const field = await screen.findByPlaceholderText(pseudo.find.name);

    for (const [query, label] of [
      [M, pseudo.find.position()],
      ["ъ", pseudo.find.noMatches],
    ]) {
      await page.type(field, query);
      await expect.poll(() => part("find").textContent).toContain(label);
      await page.look();
    }
    expect(page.latin()).toEqual([]);
  });

  it("in the composer, its attachments and an edited message", async () => {
    const page = draw({
      turns: turnsOf("messages and notices"),
      attachments: { maxFiles: 1, maxBytes: 5 },
      completions: { mention: () => [{ value: M }] },
      onEdit: refuse,
      onRetry: refuse,
    });
    const field = screen.getByRole("textbox", { name: pseudo.composer.input });
    const files = [M.repeat(9), M, M].map((content) => new File([content], M));

    await page.type(field, "@");
    await page.type(field, M);
    await page.after(() =>
      fireEvent.change(document.querySelector("[type=file]"), { target: { files } }),
    );
    await page.click(button(pseudo.composer.send));
    await page.click(button(pseudo.chat.edit));
    await page.click(button(pseudo.chat.saveEdit));
    await page.click(button(pseudo.chat.confirmEdit));

    expect(page.latin()).toEqual([]);
    expect(page.unseen("composer.tooLarge", "composer.sendFailed", "chat.actionFailed")).toEqual(
      [],
    );
  });

  it("in the queue, the version switcher and the row for older turns", async () => {
    const version = { index: 0, count: 2 };
    const page = draw({
      turns: [{ id: "t", status: "running", items: [], version }],
      onVersionChange: refuse,
      onLoadOlder: refuse,
    });
    const field = screen.getByRole("textbox", { name: pseudo.composer.input });

    await page.type(field, M);
    await page.after(() => fireEvent.keyDown(field, { key: "Enter" }));
    await page.click(button(pseudo.versions.next));
    await page.click(button(pseudo.composer.editQueued));

    expect(page.latin()).toEqual([]);
    expect(page.unseen("composer.queued", "versions.busy", "older.loadFailed")).toEqual([]);
  });

  it("in a panel drawn from a view model", async () => {
    const cursor = { line: 0, column: 1 };
    const page = draw({
      onStop: refuse,
      onHelpClose: () => {},
      model: {
        status: "waiting",
        modelName: M,
        thinkingLevel: M,
        messages: [
          { type: "styled-tool", name: M, status: "succeeded", lines: [] },
          { type: "approval", toolName: M, preview: { type: "target", target: M } },
        ],
        prompt: { text: "/", cursor, mode: "insert" },
        completion: { kind: "slash", candidates: [{ value: M }], selected: 0, anchor: cursor },
        pendingApproval: { toolName: M, summary: M },
        help: [{ title: M, entries: [{ key: M, description: M }] }],
      },
    });
    await page.openAll();

    expect(page.latin()).toEqual([]);
    expect(page.unseen("composer.position", "composer.completion.slash", "chat.closeHelp")).toEqual(
      [],
    );
  });
});
