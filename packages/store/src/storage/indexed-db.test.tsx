import { expect, onTestFinished, test, vi } from "vitest";
import { createIndexedDbStorage } from "./indexed-db.ts";

const tell = (type) => dispatchEvent(new PageTransitionEvent(type, { persisted: true }));

/** As Firefox does to a page that it keeps for the Back button: it never hears of what `start` returns. */
function loseEventsOf(prototype, start) {
  const real = prototype[start];

  vi.spyOn(prototype, start).mockImplementation(function (...given) {
    const target = real.apply(this, given);
    for (const type of ["success", "complete", "abort", "error"])
      target.addEventListener(type, (event) => event.stopImmediatePropagation());
    return target;
  });
}

function fillLocalStorage() {
  vi.spyOn(Storage.prototype, "setItem").mockImplementation(() => {
    throw new DOMException("Full", "QuotaExceededError");
  });
}

test.each([
  ["a transaction", () => loseEventsOf(IDBDatabase.prototype, "transaction")],
  ["the opening of the database", () => loseEventsOf(IDBFactory.prototype, "open")],
  [
    "a transaction, and has no room for its journal",
    () => [loseEventsOf(IDBDatabase.prototype, "transaction"), fillLocalStorage()],
  ],
])("a page that comes back goes on saving, though it never heard of %s", async (_, breakPage) => {
  onTestFinished(() => void vi.restoreAllMocks());
  const storage = createIndexedDbStorage(`frozen-${crypto.randomUUID()}`);

  breakPage();
  const waiting = [storage.setItem("before", "kept"), storage.getItem("other")];
  await new Promise((resolve) => setTimeout(resolve, 50));
  tell("pagehide");
  await new Promise((resolve) => setTimeout(resolve, 50));
  vi.restoreAllMocks();
  tell("pageshow");

  await Promise.all(waiting);
  await storage.setItem("after", "kept too");
  expect(await storage.getItem("before")).toBe("kept");
  expect(await storage.getItem("after")).toBe("kept too");
});
