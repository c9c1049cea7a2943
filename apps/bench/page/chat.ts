// What the runner does to a chat, the same for every set-up.
import type { ComponentType } from "react";
import type { Turn } from "stepfold/core";
import { painted, settled } from "./frames.ts";
import type { Script } from "./recording.ts";
import type { ChatOptions } from "./replay.tsx";
import { answers, lastMark, type Answer } from "./texts.ts";
import { conversation, STEP_MARKS, works, type Step } from "./turns.ts";

export type Chat = {
  open(container: HTMLElement): void;
  /** Adds to the last turn's answer. */
  append(delta: string): void;
  /** Adds each delta in turn, all in this task. Default: `append` for each. */
  burst?(deltas: readonly string[]): void;
  /** Takes the work in the last turn one step on. Only Stepfold is asked to. */
  step?(step: Step): void;
  close(): void;
};

/** Converts the turns to the kit's own data, which is not timed. */
export type SetUp = (turns: readonly Turn[]) => Chat;

type Scene = {
  turns?: number;
  work?: keyof typeof works;
  answer?: keyof typeof answers;
  /** With it, the last turn has no answer, and streams steps of this kind instead. */
  step?: Step["kind"];
};

const DELTA = 20;

function drive(setUp: SetUp, { turns = 1, work = "none", answer = "short", step }: Scene) {
  const { text, start, type }: Answer = answers[answer]();
  const data = conversation(turns, works[work](), step ? undefined : text.slice(0, start), type);
  const chat = setUp(data);
  let sent = start;
  let steps = 0;

  const container = document.body.appendChild(document.createElement("div"));
  container.style.height = "100vh";

  const next = () => text.slice(sent, (sent += DELTA));

  function scroller(): Element {
    const found = container.querySelector('[data-sf="viewport"], .scroller');
    if (!found) throw new Error("The chat is not on the page.");
    return found;
  }

  function expectText(wanted: string): void {
    if (!container.textContent?.includes(wanted))
      throw new Error(`The page does not hold "${wanted.slice(0, 40)}".`);
  }

  return {
    /** Held here, so that the heap counts the data both before and after opening. */
    data,
    expectText,

    async open() {
      chat.open(container);
      await settled();
    },

    async stream(count: number) {
      for (let index = 0; index < count; index++) {
        if (sent >= text.length) throw new Error(`The "${answer}" answer has run out.`);
        if (step) chat.step?.({ kind: step, index: steps++ });
        else chat.append(next());
        await painted();
      }
    },

    /** Sends the rest of the answer in one task, as deltas or in one piece. */
    async sendRest(inDeltas: boolean) {
      const count = Math.ceil((text.length - sent) / DELTA);
      const deltas = Array.from({ length: count }, next);
      if (!inDeltas) chat.append(deltas.join(""));
      else if (chat.burst) chat.burst(deltas);
      else for (const delta of deltas) chat.append(delta);
      await settled();
    },

    async scrollUp(frames: number, pixels: number) {
      const element = scroller();
      for (let index = 0; index < frames; index++) {
        element.scrollTop -= pixels;
        await painted();
      }
    },

    /** Opens the last topic or tool row of Stepfold's. */
    async unfold(part: "topic" | "tool") {
      const last = [...container.querySelectorAll(`[data-sf="${part}"]`)].at(-1);
      const trigger = last?.querySelector("button");
      if (!trigger) throw new Error(`There is no ${part} to open.`);
      if (trigger.ariaExpanded !== "true") trigger.click();
      await settled();
    },

    async toEnd() {
      scroller().scrollTop = scroller().scrollHeight;
      await settled();
    },

    /** Throws unless the page holds what was sent and is scrolled to it. */
    check() {
      const mark = step ? STEP_MARKS[step](steps - 1) : lastMark(text.slice(0, sent));
      expectText(mark ?? `total ${turns} off`);

      // A reversed column counts from its end, in negative numbers.
      const element = scroller();
      const isReversed = getComputedStyle(element).flexDirection === "column-reverse";
      const { scrollTop, scrollHeight, clientHeight } = element;
      const below = isReversed ? -scrollTop : scrollHeight - clientHeight - scrollTop;
      if (clientHeight > innerHeight || below > 100)
        throw new Error(`The chat is not scrolled to its end: ${below} px are below the view.`);
    },

    /** Throws unless scrolling has left the end, and rows of Stepfold's fill the view. */
    checkScrolled() {
      const { scrollTop, scrollHeight, clientHeight } = scroller();
      const middle = document.elementFromPoint(innerWidth / 2, innerHeight / 2);
      if (scrollHeight - scrollTop < clientHeight * 2 || !middle || middle.matches(".sf-gap"))
        throw new Error("Scrolling did not bring earlier rows into view.");
    },

    close() {
      chat.close();
      container.remove();
    },
  };
}

/** Gives the runner `prepare`. A set-up loads on demand, so no page has another's code or CSS. */
export function expose(setUps: Readonly<Record<string, () => Promise<SetUp>>>): void {
  async function prepare(name: string, scene: Scene) {
    const load = setUps[name];
    if (!load) throw new Error(`There is no set-up named "${name}".`);
    return drive(await load(), scene);
  }
  Object.assign(window, { prepare });
}

/** Gives the runner `loadReplay`, for a kit's whole chat over `useChat`. */
export function exposeReplay(load: () => Promise<{ Chat: ComponentType<ChatOptions> }>): void {
  async function loadReplay(script: Script) {
    const { createReplay } = await import("./replay.tsx");
    return createReplay((await load()).Chat, script);
  }
  Object.assign(window, { loadReplay });
}
