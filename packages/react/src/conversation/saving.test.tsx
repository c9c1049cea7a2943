import { createActivityStore } from "@stepfold/store";
import { act, render, screen } from "@testing-library/react";
import { hydrateRoot } from "react-dom/client";
import { renderToString } from "react-dom/server";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { Activity, ActivityProvider, Conversation } from "../index.ts";
import { de } from "../locales/de.ts";
import {
  begin,
  finish,
  frames,
  mount,
  naturally,
  part,
  PATHS,
  run,
  say,
  script,
  states,
  texts,
  toggle,
  user,
} from "../testing/page.tsx";

afterEach(() => localStorage.clear());

/** Fills the real localStorage to its last character. Gives the way to make room again. */
function fill() {
  const keys = Array.from({ length: 23 }, (_, at) => `filler ${at}`);
  for (const key of keys) localStorage.setItem(key, "");

  for (const [at, key] of keys.entries()) {
    try {
      localStorage.setItem(key, "x".repeat(2 ** (22 - at)));
    } catch {
      // Half as much is tried next.
    }
  }
  return () => keys.forEach((key) => localStorage.removeItem(key));
}

const exchange = (text) => [user(text, text), say("x", `Re: ${text}`), finish()];
const GAP = "Part of this conversation is missing";

async function save(store, ...events) {
  await naturally(async () => {
    store.dispatch("s", events.flat());
    await store.flush();
  });
  await frames();
}

function show(provider) {
  const store = createActivityStore({ storage: localStorage });
  const view = render(
    <ActivityProvider store={store} {...provider}>
      <Conversation sessionId="s" style={{ height: 600 }} />
    </ActivityProvider>,
  );
  return { store, view };
}

/** What a new page shows: each request, answer and gap, in order. */
async function afterReload({ view }) {
  view.unmount();
  const page = show();
  await naturally(() => page.store.restore("s"));
  await frames();

  const shown = document.querySelectorAll(
    '[data-sf="user"], [data-sf="answer"], [data-sf="notice"]',
  );
  const words = [...shown].map(({ textContent }) =>
    textContent.includes(GAP) ? "gap" : textContent,
  );
  return { ...page, words };
}

describe("when localStorage is full", () => {
  test("the page says so in the user's language, until all is saved after all", async () => {
    const page = show({ labels: de });
    await save(page.store, exchange("one"));
    const makeRoom = fill();
    await save(page.store, exchange("two"));
    expect(screen.getByRole("alert")).toHaveTextContent("Der Speicher ist voll");

    makeRoom();
    await save(page.store, exchange("three"));
    expect(part("unsaved")).toBeUndefined();
    expect((await afterReload(page)).words.join()).toMatch(
      /^one,Re: one,two,Re: two,three,Re: three$/,
    );
  });

  test("turns that were lost at the end leave a mark, which stays between the old and the new", async () => {
    const first = show();
    await save(first.store, exchange("one"));
    const makeRoom = fill();
    for (const text of ["two", "three"]) await save(first.store, exchange(text));

    const second = await afterReload(first);
    expect(second.words).toEqual(["one", "Re: one", "gap"]);

    makeRoom();
    await save(second.store, exchange("four"));
    expect((await afterReload(second)).words).toEqual([
      "one",
      "Re: one",
      "gap",
      "four",
      "Re: four",
    ]);
  });

  test("a turn that is too large leaves a mark in its place", async () => {
    const page = show();
    localStorage.setItem("room", "x".repeat(5000));
    fill();
    localStorage.removeItem("room");
    await save(page.store, exchange("one"), exchange("long ".repeat(2000)), exchange("three"));

    expect(part("unsaved")).toHaveTextContent("Storage is full");
    expect((await afterReload(page)).words).toEqual([
      "one",
      "Re: one",
      "gap",
      "three",
      "Re: three",
    ]);
  });

  test("an answer whose end was lost says so", async () => {
    const page = show();
    await save(page.store, user("one"), say("x", "Half"));
    fill();
    await save(page.store, say("x", " and the rest".repeat(50)), finish());
    expect((await afterReload(page)).words.slice(0, 3)).toEqual(["one", "Half", "gap"]);
  });
});

test("a host's own list says once, under its last turn, that its server did not take a change", async () => {
  const store = createActivityStore({
    onSessionChange: () => Promise.reject(new Error("Offline")),
  });
  const turns = run(exchange("one"), begin("next"), script("T1"));
  render(
    <ActivityProvider store={store}>
      {turns.map((turn) => (
        <Activity key={turn.id} sessionId="s" turn={turn} />
      ))}
    </ActivityProvider>,
  );
  await naturally(() => store.flush());
  await frames();
  expect(texts("unsaved")).toEqual([expect.stringContaining("could not be saved")]);
});

test.each(PATHS)("a snapshot renders on a server through %s, and hydrates", async (path) => {
  const first = mount(path, { storeOptions: { nameTopic: () => "Checking totals" } });
  const events = [user("Why?"), script("R1 T1"), say("x"), finish("cancelled")];
  for (const each of events) await first.send(each);
  await toggle(part("topic"));
  const shown = [texts("topic-name"), states("topic")];
  const snapshot = JSON.stringify(first.store.snapshot("s"));
  await first.setProps({ hidden: true });

  const turns = path === PATHS[1] ? run(...events) : undefined;
  function page() {
    const store = createActivityStore();
    store.seed("s", snapshot);
    return (
      <ActivityProvider store={store}>
        <Conversation sessionId="s" turns={turns} />
      </ActivityProvider>
    );
  }

  const container = document.body.appendChild(document.createElement("div"));
  container.innerHTML = renderToString(page());
  expect(shown).toEqual([["Checking totals"], ["open"]]);
  expect([texts("topic-name"), states("topic")]).toEqual(shown);

  const onError = vi.spyOn(console, "error");
  globalThis.IS_REACT_ACT_ENVIRONMENT = true;
  const root = await act(async () =>
    hydrateRoot(container, page(), { onRecoverableError: onError }),
  );
  onTestFinished(() => [act(() => root.unmount()), container.remove(), onError.mockRestore()]);
  expect(onError).not.toHaveBeenCalled();
});
