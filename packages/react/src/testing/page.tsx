import { reduceEvents } from "@stepfold/core";
import { createActivityStore } from "@stepfold/store";
import { act, render } from "@testing-library/react";
import { StrictMode } from "react";
import { userEvent } from "vitest/browser";
import { begin } from "../../../core/src/testing/events.ts";
import { ActivityProvider, Conversation } from "../index.ts";

export * from "../../../core/src/testing/events.ts";
export { skipArrival } from "./arrival.ts";

/** The two ways in which turns reach the components. Most rules are tested on both. */
export const PATHS = ["the store", "the turns prop"];

export const parts = (name, within = document) => [
  ...within.querySelectorAll(`[data-sf="${name}"]`),
];
export const part = (name, within) => parts(name, within)[0];
export const trigger = (element) => element.querySelector("button");
export const states = (name) => parts(name).map(({ dataset }) => dataset.state);
export const statusesOf = (name) => parts(name).map(({ dataset }) => dataset.status);
export const texts = (name) => parts(name).map(({ textContent }) => textContent);
export const topOf = (element) => element.getBoundingClientRect().top;

/** Lets the browser run for real, outside `act`, which would hold React's updates back. */
export async function naturally(action) {
  globalThis.IS_REACT_ACT_ENVIRONMENT = false;
  await action();
}

export const frames = (count = 3) =>
  naturally(async () => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  });

/** A real click, after which the focus is let go, since a focused topic does not close. */
export async function toggle(element) {
  await naturally(() => userEvent.click(trigger(element)));
  document.activeElement.blur();
}

/** Mounts a conversation 400 px high, in strict mode, and gives the means to feed it. */
export function mount(
  path = PATHS[0],
  { provider = {}, storeOptions, history = [], View = Conversation, ...props } = {},
) {
  const store = createActivityStore(storeOptions);
  const isOwned = path === PATHS[1];
  let turns = history;
  let shown = props;
  if (!isOwned) store.load("s", history);

  const page = () => (
    <StrictMode>
      <ActivityProvider store={store} {...provider}>
        <div style={{ height: 400, width: 700 }}>
          {!shown.hidden && <View sessionId="s" turns={isOwned ? turns : undefined} {...shown} />}
        </div>
      </ActivityProvider>
    </StrictMode>
  );
  const view = render(page());

  async function redraw() {
    view.rerender(page());
    await frames();
  }

  return {
    store,

    send: async (...given) => {
      const events = [...(store.turns("s").length === 0 ? [begin()] : []), ...given.flat()];
      if (isOwned) {
        turns = reduceEvents(turns, events);
        await redraw();
      } else {
        globalThis.IS_REACT_ACT_ENVIRONMENT = true;
        act(() => store.dispatch("s", events));
        await frames();
      }
    },

    setTurns: async (next) => {
      turns = next;
      if (!isOwned) await naturally(() => store.load("s", next));
      await redraw();
    },

    setProps: async (next) => {
      shown = { ...props, ...next };
      await redraw();
    },
  };
}
