import { groupChildren, groupTopics, type TopicBlock, type Turn } from "@stepfold/core";
import {
  describeTopic,
  endedQuietly,
  isLive,
  masked,
  maskedHead,
  weakly,
  type Masking,
} from "@stepfold/core/internal";
import type { NameTopic } from "../options/options.ts";
import type { TurnChange } from "../timelines/changes.ts";
import { messageOf, type Context } from "../state/state.ts";
import { entriesOf, withEntry, type TurnAddress } from "../state/table.ts";
import { waitAskedIn } from "./retry-after.ts";
import { validName } from "./valid-name.ts";

const REQUEST_CODE_POINTS = 2000;
const REASONING_CODE_POINTS = 6000;
const TIMEOUT_MS = 10_000;
const MAX_AT_ONCE = 2;

/** A topic is given up once it has been told to wait this often, or for longer than this. */
const MAX_WAITS = 5;
const MAX_WAIT_MS = 15 * 60_000;
/** `Retry-After: 0` must not set off a burst of requests. */
const MIN_WAIT_MS = 1000;

type Job = TurnAddress & {
  readonly turn: Turn;
  readonly topic: TopicBlock;
  readonly controller: AbortController;
  waits: number;
};

/** Every topic whose reasoning is complete, subagents' included. */
const thoughts = weakly((turn: Turn): ReadonlyMap<string, TopicBlock> => {
  const nested = turn.items.flatMap((item) =>
    item.type === "tool" ? groupChildren(turn, item) : [],
  );
  const topics = [...groupTopics(turn), ...nested].filter((block) => block.type === "topic");
  return new Map(
    topics
      .filter(({ items }) => describeTopic(items).phase === "thought")
      .map((topic) => [topic.id, topic]),
  );
});

/** Reasoning that a stop or an error broke off did not complete. */
function wasBrokenOff(turn: Turn, topic: TopicBlock): boolean {
  if (isLive(turn.status) || endedQuietly(turn.status)) return false;
  const last = turn.items.findLast((item) => item.type !== "notice");
  return last?.type === "reasoning" && last.id === topic.id && !last.ended;
}

/** Asks `nameTopic` once for each reasoning phase that completes live, a few at a time. */
export function createNaming(
  context: Context,
  whenRestored: (sessionId: string) => Promise<void> | undefined,
) {
  const { state, options, secrets, report } = context;
  const asked = new Map<string, Map<string, Set<string>>>();
  const running = new Set<Job>();
  const waiting = new Set<Job>();
  let pause: { readonly until: number; readonly timer: ReturnType<typeof setTimeout> } | undefined;

  /** Puts a job back in line, and holds the whole line for as long as the namer asked. */
  function postpone(job: Job, wait: number): void {
    job.waits += 1;
    waiting.add(job);

    const until = Date.now() + wait;
    if (pause && pause.until >= until) return;

    clearTimeout(pause?.timer);
    const timer = setTimeout(() => {
      pause = undefined;
      startNext();
    }, wait);
    pause = { until, timer };
  }

  function startNext(): void {
    for (const job of waiting) {
      if (pause || running.size >= MAX_AT_ONCE || !options.nameTopic) return;
      waiting.delete(job);
      running.add(job);

      void run(job, options.nameTopic).finally(() => {
        running.delete(job);
        startNext();
      });
    }
  }

  async function run(job: Job, nameTopic: NameTopic): Promise<void> {
    const { sessionId, topic, controller } = job;
    const { signal } = controller;

    // A stored name may be on its way. This also takes the request off the caller's stack.
    await whenRestored(sessionId);
    if (signal.aborted) return;

    const turns = [job.turn];
    const masking = () => secrets.maskingOf(sessionId, turns, "named");
    masking();
    await secrets.finish(sessionId);
    if (signal.aborted || entriesOf(state.getState().names, job)?.has(topic.id)) return;

    const fail = (cause: string) =>
      report({ code: "naming-failed", message: `A topic got no name: ${cause}`, sessionId });
    const timer = setTimeout(() => {
      controller.abort(new DOMException("Naming timed out.", "TimeoutError"));
      fail(`there was no answer in ${TIMEOUT_MS / 1000} seconds.`);
    }, TIMEOUT_MS);

    try {
      // A namer that ignores its signal must not keep its place.
      const aborted = new Promise<void>((resolve) =>
        signal.addEventListener("abort", () => resolve()),
      );
      const reply = await Promise.race([
        nameTopic({ ...textsOf(job, masking()), signal }),
        aborted,
      ]);
      if (signal.aborted || reply === "") return;

      const name = validName(reply);
      if (name === undefined) return fail("the answer was not one short line of plain text.");
      state.setState(({ names }) => ({
        names: withEntry(names, job, topic.id, masked(name, masking())),
      }));
    } catch (error) {
      if (signal.aborted) return;

      const cause = masked(messageOf(error), masking());
      const wanted = waitAskedIn(error);
      if (wanted === undefined || wanted > MAX_WAIT_MS || job.waits >= MAX_WAITS)
        return fail(cause);

      const wait = Math.max(wanted, MIN_WAIT_MS);
      const message = `Naming waits for ${Math.ceil(wait / 1000)} s: ${cause}`;
      if (!pause) report({ code: "naming-failed", message, sessionId });
      postpone(job, wait);
    } finally {
      clearTimeout(timer);
    }
  }

  function textsOf({ turn, topic }: Job, masking: Masking) {
    const start = turn.items.findIndex(({ id }) => id === topic.id);
    const isRequest = (item: Turn["items"][number]) =>
      item.type === "user" && item.parentId === undefined;
    const user = turn.items.slice(0, start).findLast(isRequest) ?? turn.items.find(isRequest);
    const reasoning = describeTopic(topic.items)
      .reasoning.map(({ text }) => text)
      .join("\n\n");

    // A code point is at most two units long.
    const head = maskedHead(
      user?.type === "user" ? user.text : "",
      REQUEST_CODE_POINTS * 2,
      masking,
    );
    const tail = masked(reasoning, masking).slice(-REASONING_CODE_POINTS * 2 - 1);
    return {
      request: Array.from(head.text).slice(0, REQUEST_CODE_POINTS).join(""),
      reasoning: Array.from(tail).slice(-REASONING_CODE_POINTS).join(""),
    };
  }

  return {
    see(sessionId: string, { before, after }: TurnChange): void {
      if (!options.nameTopic) return;

      for (const [id, topic] of thoughts(after)) {
        if ((before && thoughts(before).has(id)) || wasBrokenOff(after, topic)) continue;

        const turns = asked.get(sessionId) ?? new Map<string, Set<string>>();
        const topics = turns.get(after.id) ?? new Set();
        if (topics.has(id)) continue;

        asked.set(sessionId, turns.set(after.id, topics.add(id)));
        waiting.add({
          sessionId,
          turnId: after.id,
          turn: after,
          topic,
          controller: new AbortController(),
          waits: 0,
        });
      }
      startNext();
    },

    /** Drops the requests of one turn, or of a whole session. */
    abort(sessionId: string, turnId?: string): void {
      if (turnId === undefined) asked.delete(sessionId);
      else asked.get(sessionId)?.delete(turnId);

      for (const job of [...waiting, ...running]) {
        if (job.sessionId !== sessionId || (turnId ?? job.turnId) !== job.turnId) continue;
        waiting.delete(job);
        job.controller.abort();
      }
    },
  };
}
