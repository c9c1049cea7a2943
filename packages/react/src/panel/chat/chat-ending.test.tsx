import { createActivityStore } from "@stepfold/store";
import { render, screen, within } from "@testing-library/react";
import { describe, expect, test, vi } from "vitest";
import { userEvent } from "vitest/browser";
import { ActivityProvider, AgentChat } from "../../index.ts";
import {
  answer,
  ask,
  begin,
  finish,
  frames,
  naturally,
  part,
  parts,
  PATHS,
  run,
  skipArrival,
  start,
  user,
} from "../../testing/page.tsx";

const retries = () =>
  parts("notice").flatMap((card) => within(card).queryAllByRole("button", { name: "Retry" }));

describe.each(PATHS)("through %s", (path) => {
  async function show(events, props) {
    const store = createActivityStore();
    if (path === PATHS[0]) store.dispatch("s", [begin(), ...events]);
    render(
      <ActivityProvider store={store}>
        <AgentChat
          sessionId="s"
          style={{ height: 700 }}
          turns={path === PATHS[1] ? run(...events) : undefined}
          onSend={() => {}}
          {...props}
        />
      </ActivityProvider>,
    );
    await frames();
  }

  test("the latest turn's error card offers Retry, which acts once for a double click", async () => {
    const onRetry = vi.fn();
    await show(
      [
        user("One"),
        finish("error"),
        begin("2"),
        { type: "user", id: "m", text: "Two" },
        finish("rate-limited"),
      ],
      { onRetry },
    );
    expect(retries()).toHaveLength(1);

    await naturally(() => userEvent.dblClick(retries()[0]));
    expect(onRetry).toHaveBeenCalledExactlyOnceWith({
      sessionId: "s",
      turnId: "2",
      messageId: "m",
      text: "Two",
    });
  });

  test.each([
    [
      "a call may have run",
      [start("a"), ask("q", "a"), answer("q", "allowed"), finish("error")],
      vi.fn(),
    ],
    ["the model refused", [finish("refused")], vi.fn()],
    ["the host cannot retry", [finish("error")], undefined],
  ])("it does not where %s", async (_, events, onRetry) => {
    await show([user("One"), ...events], { onRetry });
    expect([parts("notice").length, retries()]).toEqual([1, []]);
  });

  test("Stop reaches the host while an answer is being sent, and frees the chat", async () => {
    const onStop = vi.fn();
    const onApproval = vi.fn(() => new Promise(() => {}));
    await show([user("One"), start("a"), ask("q", "a"), finish()], { onStop, onApproval });
    skipArrival();
    for (const name of ["Allow once", "Stop"])
      await naturally(() => userEvent.click(screen.getByRole("button", { name })));

    await expect.poll(() => part("chat").dataset.status).toBe("idle");
    expect([onStop, onApproval].map(({ mock }) => mock.calls.length)).toEqual([1, 1]);
    expect(part("approval")).toHaveTextContent("This may have run");
  });
});
