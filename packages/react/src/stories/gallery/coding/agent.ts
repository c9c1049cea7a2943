import type { ActivityEvent, ApprovalAnswer } from "@stepfold/core";
import { createActivityStore } from "@stepfold/store";
import { asks, calls, END, play, says, thinks } from "../scripted.ts";

const edits = (file_path: string, old_string: string, new_string: string) =>
  calls("Edit", { file_path, old_string, new_string }, { output: "ok" });

const tests = (result: { output?: string; error?: string }) =>
  calls("Bash", { command: "npm test" }, result);

const BACKOFF = `export const backoff = (attempt: number) =>
  Math.min(2 ** attempt * 100, 5000);
`;

const retrying = (): ActivityEvent[] => [
  ...asks("Webhooks are dropped when the receiver restarts. Add retries."),
  thinks("Finding the sender", "One function should own delivery."),
  ...calls("Grep", { pattern: "deliver\\(" }, { output: "src/send.ts:8:await deliver(event);" }),
  ...calls("Read", { file_path: "src/send.ts" }, { output: "await deliver(event);" }),
  thinks("Adding a backoff", "Five tries cover a restart, and the cap keeps the queue moving."),
  ...calls("Write", { file_path: "src/backoff.ts", content: BACKOFF }, { output: "ok" }),
  ...edits(
    "src/send.ts",
    "await deliver(event);",
    "await retry(() => deliver(event), {\n  tries: 5,\n  wait: backoff,\n});",
  ),
  ...tests({ error: "send.test.ts timed out after 5000ms" }),
  thinks("Fixing the slow test", "It waits for the real backoff."),
  ...edits("src/send.test.ts", "beforeEach(reset);", "beforeEach(reset);\nvi.useFakeTimers();"),
  ...tests({ output: "\u001b[32m✓\u001b[0m send.test.ts\n\n31 passed" }),
  ...says("Delivery now tries **five times**, and all 31 tests pass. Shall I push it?"),
  { type: "tool-start", callId: "push", name: "Bash", input: { command: "git push origin retry" } },
  { type: "approval-request", requestId: "push", callId: "push", risk: "medium" },
  END,
];

const checking = (text: string): ActivityEvent[] => [
  ...asks(text),
  thinks("Checking the tree", "The tests come before any change."),
  ...calls("Bash", { command: "git status --short" }, { output: "" }),
  ...tests({ output: "31 passed" }),
  ...says("The tree is clean and the tests pass. I am scripted, so that is all that I can do."),
  END,
];

export const THREADS = [
  { id: "retry", title: "Retry webhooks" },
  { id: "node", title: "Check Node 24" },
];

/** Stands in for a coding agent. */
export function createAgent() {
  const store = createActivityStore();
  const runs = new Map<string, AbortController>();

  store.dispatch("retry", retrying());
  store.dispatch("node", checking("Does anything break on Node 24?"));

  function run(sessionId: string, events: readonly ActivityEvent[]): void {
    const stop = new AbortController();
    runs.set(sessionId, stop);
    void play(store, sessionId, events, stop.signal);
  }

  return {
    store,
    send: (sessionId: string, text: string) => run(sessionId, checking(text)),

    stop: (sessionId: string) => {
      runs.get(sessionId)?.abort();
      store.dispatch(sessionId, { type: "turn-end", reason: "cancelled" });
    },

    onApproval: ({ sessionId, requestId, decision, approved }: ApprovalAnswer) => {
      if (decision === "cancel") return;
      run(sessionId, [
        {
          type: "approval-end",
          requestId,
          status: approved ? "allowed" : "denied",
          method: "user",
        },
        { type: "tool-end", callId: "push", status: approved ? "succeeded" : "denied" },
        ...says(approved ? "Pushed to `origin/retry`." : "It stays on your machine."),
        END,
      ]);
    },
  };
}
