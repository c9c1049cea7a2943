import { cleanup, fireEvent, render, screen } from "@testing-library/react";
import { expect, onTestFinished, test, vi } from "vitest";
import { frames } from "../../testing/page.tsx";
import { LiveRun } from "./live-run.tsx";

test("a paused run's timers stand still, and the pause counts in no duration", async () => {
  vi.useFakeTimers({
    toFake: ["Date", "setTimeout", "clearTimeout", "setInterval", "clearInterval"],
  });
  onTestFinished(() => {
    cleanup();
    vi.useRealTimers();
  });

  async function timeAfter(ms) {
    vi.advanceTimersByTime(ms);
    await frames();
    return document.querySelector("[data-sf=topic] .sf-time").textContent;
  }

  render(<LiveRun autoplay />);
  await timeAfter(600);
  expect(await timeAfter(100)).toBe("400ms");

  fireEvent.click(screen.getByText("Pause"));
  expect(await timeAfter(60_000)).toBe("400ms");

  fireEvent.click(screen.getByText("Play"));
  expect(await timeAfter(100)).toBe("500ms");
  expect(await timeAfter(3000)).toMatch(/^[12]\.\ds$/);
});
