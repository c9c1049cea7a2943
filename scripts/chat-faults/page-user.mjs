// Someone who uses a chat in Chromium, for the fault matrix.
import { eventually } from "./matrix.mjs";

export async function pageUser(page, url) {
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  const button = (name) => page.getByRole("button", { name, exact: true });
  const input = page.getByRole("textbox", { name: "Message", exact: true });
  await page.goto(url);

  const see = () =>
    page.evaluate(() => {
      const turn = [...document.querySelectorAll("[data-sf=turn]")].at(-1);
      const text = turn?.textContent ?? "";
      return {
        turn: turn?.dataset.status,
        approval: turn?.querySelector("[data-sf=approval]")?.dataset.status,
        mayHaveRun: text.includes("This may have run"),
        spins: document
          .getAnimations()
          .some((each) => each.effect.getTiming().iterations === Infinity),
        text,
      };
    });

  return {
    errors,
    see,
    async send(text, { isTwice } = {}) {
      await input.fill(text);
      await (isTwice ? button("Send").dblclick() : input.press("Enter"));
    },
    async allow({ isTwice } = {}) {
      // A card whose answer was refused offers to send it again.
      const retry = page
        .locator("[data-sf=approval]")
        .getByRole("button", { name: /^(?:Retry|Try again)$/ });
      await retry
        .or(button("Allow once"))
        .first()
        .click({ clickCount: isTwice ? 2 : 1 });
    },
    stop: () => button("Stop").click(),
    async reload() {
      await page.reload();
      await input.waitFor();
    },
    /** Waits until the page has what the server sent before this moment. */
    async catchUp(moment) {
      const part = {
        "in reasoning": "[data-sf=topic]",
        "in text": "[data-sf=answer]",
        "in arguments": "[data-sf=tool]",
        "between steps": "[data-sf=tool][data-status=succeeded]",
      }[moment];
      if (part) await page.locator(`[data-sf=turn]:last-child ${part}, ${part}`).last().waitFor();
      else await eventually(async () => (await see()).turn !== undefined);
    },
  };
}
