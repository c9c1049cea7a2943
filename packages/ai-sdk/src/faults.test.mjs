import { createAllowGuard, createRunMetadata } from "@stepfold/adapters/internal";
import fc from "fast-check";
import { afterAll, afterEach, describe, expect, test, vi } from "vitest";
import { routeFrom } from "../../../scripts/chat-faults/examples.mjs";
import { startFaultServer } from "../../../scripts/chat-faults/fault-server.mjs";
import {
  CELLS,
  checkTruth,
  eventually,
  reachesRoute,
  runCell,
  shows,
  strike,
} from "../../../scripts/chat-faults/matrix.mjs";
import { headlessUser } from "./testing/headless-user.mjs";

// The model is scripted. The SDK, the server and the connection are real, and the routes are the docs' own.

const NO_HELPERS = { createRunMetadata: () => undefined, createAllowGuard: () => () => undefined };

const server = await startFaultServer();
const bare = await routeFrom("POST", NO_HELPERS);
const saving = await routeFrom("saveChat", { createAllowGuard, createRunMetadata });
const savingBare = await routeFrom("saveChat", NO_HELPERS);

vi.spyOn(console, "error").mockImplementation(() => {});
afterEach(() => vi.unstubAllGlobals());
afterAll(() => server.close());

const inBrowser = () => (lastSeen) => lastSeen;
const onServer = (scene) => (lastSeen) =>
  lastSeen.length === 0 ? [] : eventually(() => scene.open === 0 && structuredClone(scene.saved));

const SET_UPS = [
  ["useAgentChat, saved in the browser, with no server helper", { route: bare, saves: inBrowser }],
  [
    "useAgentChat, saved by the docs' route",
    { route: saving, saves: onServer, remembers: reachesRoute },
  ],
  [
    "useAgentChat, saved on a server with no helper",
    { route: savingBare, saves: onServer, remembers: reachesRoute },
  ],
  ["fromUseChat, saved in the browser", { route: bare, saves: inBrowser, usesHook: false }],
];

function start({ route, saves, usesHook = true }) {
  const scene = server.reset(route);
  return { scene, user: headlessUser(server.url, { usesHook, load: saves(scene) }) };
}

describe.each(SET_UPS)("%s", (_name, setUp) => {
  const { usesHook = true, remembers = () => true } = setUp;

  test.each(CELLS)("%s, %s", async (moment, fault) => {
    for (const reloads of [false, true]) {
      const { scene, user } = start(setUp);
      await runCell(scene, user, moment, fault, { seesTransport: usesHook, remembers, reloads });
      expect(scene.log.ran.length).toBeLessThanOrEqual(1);
    }
  });

  test("no sequence of faults, answers and retries runs a call twice, or one that was not allowed", () => {
    const next = fc.constantFrom("go on", "reload", "deny", ...(usesHook ? ["retry"] : []));
    const steps = fc.array(fc.tuple(fc.constantFrom(...CELLS), next), {
      minLength: 2,
      maxLength: 4,
    });

    return fc.assert(
      fc.asyncProperty(steps, async (sequence) => {
        const { scene, user } = start(setUp);
        const atRest = async () => {
          await eventually(
            () => scene.open === 0 && !/submitted|streaming/.test(user.page().chat.status),
          );
          await new Promise((resolve) => setTimeout(resolve));
          return shows(user, { spins: false });
        };

        for (const [[moment, fault], then] of sequence) {
          await strike(scene, user, moment, fault);
          if (fault === "a double click") await shows(user, { turn: "completed" });
          await atRest();
          scene.clear();
          scene.mend();
          const ran = [...scene.log.ran];

          const question = user.page().chat.messages.findLast(({ role }) => role === "user");
          if (then === "reload") await user.reload();
          if (then === "retry" && question) user.page().props.onRetry({ messageId: question.id });
          if ((await atRest()).approval === "pending")
            await user.answer(then === "deny" ? "deny" : "cancel");

          checkTruth(await atRest(), scene.log);
          expect(scene.log.ran).toEqual(ran);
        }

        await user.send("Say hello");
        checkTruth(await shows(user, { turn: "completed" }), scene.log);
      }),
      { numRuns: 12 },
    );
  });
});

test("an Allow that comes again, as from another device, runs nothing and may have run", async () => {
  const { scene, user } = start({ route: saving, saves: onServer });
  await user.send("Refund my order");
  await shows(user, { approval: "pending", turn: "waiting" });
  const other = headlessUser(server.url, { load: () => structuredClone(scene.saved) });

  user.allow();
  await shows(user, { turn: "completed" });
  other.allow();
  await shows(other, { turn: "error", approval: "allowed", mayHaveRun: true });
  expect(scene.log.ran).toHaveLength(1);
});
