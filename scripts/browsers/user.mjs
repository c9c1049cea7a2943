// What a person does and sees in a page, in any engine. Clicks, keys and the wheel are real input.
import { setTimeout as sleep } from "node:timers/promises";

export const PATIENCE_MS = 20_000;

/** Asks until the answer is truthy, and gives that. */
export async function until(what, ask) {
  for (const start = Date.now(); Date.now() - start < PATIENCE_MS; await sleep(50)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`Waited in vain for ${what}.`);
}

/** Runs in the page. The middle of the last such element that is in view and that nothing covers. */
function middleOf([selector, words]) {
  const named = [...document.querySelectorAll(selector)].filter((element) =>
    `${element.ariaLabel} ${element.textContent}`.includes(words),
  );
  for (const element of named.toReversed()) {
    const { left, top, width, height } = element.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2];
    const isReady = element.ariaDisabled !== "true";
    if (isReady && element.contains(document.elementFromPoint(x, y))) return { x, y };
  }
  return null;
}

export function userOf(page) {
  /** Where an element has come to rest. */
  function sees(selector, words = "") {
    let last;
    return until(`${selector} "${words}" in view`, async () => {
      const before = last;
      last = await page.run(middleOf, [selector, words]);
      return last && last.y === before?.y && last;
    });
  }

  return {
    ...page,
    sees,
    clicks: async (selector, words) => page.click(await sees(selector, words)),
    /** A page that is between two addresses cannot be asked. */
    arrives: (isThere) =>
      until("another page", () => page.run(() => location.search).then(isThere, () => false)),
    count: (selector) => page.run((each) => document.querySelectorAll(each).length, selector),
    waits: (what, script, argument) => until(what, () => page.run(script, argument)),
  };
}
