import type { ApprovalChoice, Turn, TurnStatus } from "@stepfold/core";
import { approvalOf, isInProgress, isLive, mayHaveRun } from "@stepfold/core/internal";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import {
  createActivityStore,
  type ActivityStore,
  type OnApproval,
} from "../../../store/src/index.ts";
import { itemsOf, outlineByCallId, watch } from "./outline.ts";
import { callIdOf, MOMENTS, ScriptedRun, type Moment } from "./scripted-run.ts";

// Every fault at every moment of a run, for a connection that dispatches to a store.

const FAULTS = [
  "Stop",
  "reload",
  "a dropped connection",
  401,
  429,
  500,
  "time-out",
  "a double click",
] as const;

export type Fault = (typeof FAULTS)[number];

export const SESSION = "s";

/** One load of the app. */
export type Page = {
  readonly onApproval: OnApproval;
  send(prompt: string): void;
  stop(): void;
  /** The page goes away, and its connections with it. */
  close(): void;
};

/** A protocol's real client, and a scripted agent that it reaches on loopback. */
export type Stack = {
  open(store: ActivityStore): Promise<Page>;
  /** The server's end of each connection breaks. */
  drop(): void;
  /** Where the client has a time limit, makes it run out. Otherwise the model's provider times out. */
  timeOut?(): void;
  /** The client has to connect again after a drop. */
  readonly reconnects?: boolean;
  /** Where the turn stands once the fault has struck. */
  statusAfter(moment: Moment, fault: Fault): TurnStatus;
  close(): void;
};

type StartStack = (script: ScriptedRun) => Promise<Stack>;

const until = (check: () => unknown) => vi.waitFor(check, { interval: 1, timeout: 20_000 });

/** What the user sees of each moment, so that the fault strikes there and no earlier. */
const SIGNS: Partial<Record<Moment, (turn: Turn) => boolean>> = {
  "in reasoning": ({ items }) => items.some(({ type }) => type === "reasoning"),
  "in text": ({ items }) => items.some(({ type }) => type === "text"),
  "in arguments": ({ items }) => items.some(({ type }) => type === "tool"),
  "in the tool": (turn) => itemsOf([turn], "tool")[0]?.status === "running",
  "between steps": (turn) => itemsOf([turn], "tool")[0]?.status === "succeeded",
};

function storeOn(saved: Map<string, string>, diagnostics: unknown[]): ActivityStore {
  const storage = {
    getItem: (key: string) => saved.get(key) ?? null,
    setItem: (key: string, value: string) => void saved.set(key, value),
    removeItem: (key: string) => void saved.delete(key),
    keys: () => [...saved.keys()],
  };
  return createActivityStore({ storage, onDiagnostic: (each) => diagnostics.push(each) });
}

async function startApp(startStack: StartStack) {
  const script = new ScriptedRun();
  const stack = await startStack(script);
  const diagnostics: unknown[] = [];
  const denied = new Set<string>();
  let saved = new Map<string, string>();
  let store = storeOn(saved, diagnostics);
  await store.restore(SESSION);
  let page = await stack.open(store);
  let prompts = 0;

  const turns = () => store.turns(SESSION);
  const last = () => turns().at(-1);
  const hasCard = () => itemsOf(turns(), "approval").at(-1)?.status === "pending";
  const serverRests = () => until(() => expect(script.working).toBe(0));
  const answer = (decision: ApprovalChoice["decision"]) =>
    watch(store, SESSION, page.onApproval).answer(itemsOf(turns(), "approval").length - 1, {
      decision,
    });

  async function reload(): Promise<void> {
    await store.flush();
    // What the old page writes from now on is lost, as it is in a browser.
    saved = new Map(saved);
    page.close();
    script.release("go");
    await serverRests();

    store = storeOn(saved, diagnostics);
    await store.restore(SESSION);
    page = await stack.open(store);
  }

  async function reach(moment: Moment, prompt: string): Promise<void> {
    const position = MOMENTS.indexOf(moment) - MOMENTS.indexOf("at a pending card");
    if (position !== 0) script.holdAt(moment);
    page.send(prompt);

    if (position >= 0) await until(() => expect(hasCard()).toBe(true));
    if (position > 0) void answer("allow");
    if (position !== 0) await until(() => expect(script.held).toBeDefined());
    await until(() =>
      expect(
        turns()
          .slice(-1)
          .map(SIGNS[moment] ?? Boolean),
      ).toEqual([true]),
    );
  }

  async function stop(times: number): Promise<void> {
    for (let count = 0; count < times; count++) page.stop();
    await until(() => expect(script.held?.aborted).not.toBe(false));
    script.release("quit");
  }

  async function strike(moment: Moment, fault: Fault, prompt: string): Promise<void> {
    const atCard = moment === "at a pending card";
    if (fault === "Stop") return stop(1);
    if (fault === "reload") return reload();

    if (fault === "a double click") {
      if (!atCard && moment !== "just after Allow") return stop(2);
      await Promise.race([answer(atCard ? "allow" : "deny"), answer("allow")]);
      return script.release("go");
    }
    if (fault === "a dropped connection") {
      stack.drop();
      return script.release("go");
    }

    // Nothing is in flight at a card, so the failure meets what comes next: a denial.
    if (atCard) {
      script.holdAt("just after Allow");
      denied.add(callIdOf(prompt));
      void answer("deny");
      await until(() => expect(script.held).toBeDefined());
    }
    if (fault !== "time-out" || !stack.timeOut) return script.release(fault);
    stack.timeOut();
    await until(() => expect(script.held?.aborted).toBe(true));
    script.release("go");
  }

  function expectTruth(): void {
    expect(new Set(script.runs).size, "each tool runs once at most").toBe(script.runs.length);
    expect(script.runs.filter((id) => denied.has(id))).toEqual([]);
    expect({ diagnostics, rejections: script.rejections }).toEqual({
      diagnostics: [],
      rejections: [],
    });

    const shown = new Set<string>();
    for (const turn of turns()) {
      const prompt = itemsOf([turn], "user")[0]?.text ?? "";
      expect(isLive(turn.status) || turn.items.some(isInProgress), `${prompt} spins`).toBe(false);
      if (turn.status === "completed") expect(script.finished).toContain(prompt);

      for (const call of itemsOf([turn], "tool")) {
        if (call.status === "succeeded") expect(script.results).toContain(call.callId);
        if (call.status === "succeeded" || mayHaveRun(call, approvalOf(call, turn)))
          shown.add(call.callId);
      }
    }
    expect(
      script.runs.filter((id) => !shown.has(id)),
      "ran, and no row says so",
    ).toEqual([]);
    expect(turns()).toHaveLength(prompts);
  }

  const isIdle = () =>
    expect([script.working, isLive(last()?.status ?? "running")]).toEqual([0, false]);

  return {
    script,
    close: () => (page.close(), stack.close()),

    async suffer(moment: Moment, fault: Fault): Promise<void> {
      const prompt = `refund-${++prompts}`;
      await reach(moment, prompt);
      await strike(moment, fault, prompt);

      const status = stack.statusAfter(moment, fault);
      await until(() => expect([script.working, last()?.status]).toEqual([0, status]));
      if (fault === "a dropped connection" && stack.reconnects) page = await stack.open(store);

      // A card that is left must work, as soon as it is offered again.
      if (isLive(status)) {
        await until(() => expect(hasCard()).toBe(true));
        await until(async () => {
          await answer(denied.has(callIdOf(prompt)) ? "deny" : "allow");
          expect(hasCard()).toBe(false);
        });
        await until(() => expect(last()?.status).toBe("completed"));
      }
      await until(isIdle);
      expectTruth();
    },

    /** A reload may change one thing: an agent that replays its history can tell of a late result. */
    async survivesReload(): Promise<void> {
      const before = outlineByCallId(turns());
      await reload();
      const expected = before.map((lines, position) =>
        lines.map((line, at) => {
          const now = outlineByCallId(turns())[position]?.[at];
          return now === line.replace(/^(tool \S+) interrupted$/, "$1 succeeded") ? now : line;
        }),
      );
      expect(outlineByCallId(turns())).toEqual(expected);
      expectTruth();
    },

    async greet(): Promise<void> {
      const prompt = `hello-${++prompts}`;
      page.send(prompt);
      await until(() =>
        expect(outlineByCallId(turns()).at(-1)).toEqual([
          "completed",
          `user ${prompt}`,
          "text Hello",
        ]),
      );
      await serverRests();
      expectTruth();
    },
  };
}

export function describeFaultMatrix(name: string, startStack: StartStack): void {
  type App = Awaited<ReturnType<typeof startApp>>;
  async function withApp(play: (app: App) => Promise<void>): Promise<void> {
    const app = await startApp(startStack);
    await play(app).finally(app.close);
  }

  describe(`${name}, over a scripted model`, () => {
    const cells = MOMENTS.flatMap((moment) => FAULTS.map((fault) => [fault, moment] as const));

    // The next message is tried both on the page that saw the fault and on one that did not.
    test.each(cells)("survives %s %s", (fault, moment) =>
      withApp(async (app) => {
        await app.suffer(moment, fault);
        await app.greet();
        await app.suffer(moment, fault);
        await app.survivesReload();
        await app.greet();
        expect(app.script.finished).toContain("hello-4");
      }),
    );

    test("survives any sequence of those", () => {
      const step = fc.oneof(
        { weight: 4, arbitrary: fc.constantFrom(...cells) },
        fc.constantFrom("survivesReload" as const, "greet" as const),
      );
      const property = fc.asyncProperty(fc.array(step, { minLength: 3, maxLength: 6 }), (steps) =>
        withApp(async (app) => {
          for (const each of steps)
            await (typeof each === "string" ? app[each]() : app.suffer(each[1], each[0]));
          await app.greet();
        }),
      );
      return fc.assert(property, { numRuns: 12, endOnFailure: true });
    });
  });
}
