// Every fault at every moment of a run that asks to refund an order.
//
// A `user` is a chat as someone uses it: `send`, `stop`, `allow`, `reload`, `doubleClick`, and `see`,
// which gives the last turn's status, its approval's, whether it says "This may have run", whether
// anything spins, and its text.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { ANSWER, GREETING } from "./scripted-agent.mjs";

export const MOMENTS = [
  "before the first byte",
  "in reasoning",
  "in text",
  "in arguments",
  "at a pending card",
  "just after Allow",
  "in the tool",
  "between steps",
];
const FAULTS = [
  "Stop",
  "reload",
  "a dropped connection",
  401,
  429,
  500,
  "a time-out",
  "a double click",
];
export const CELLS = MOMENTS.flatMap((moment) => FAULTS.map((fault) => [moment, fault]));

/** A request that never reached the route has left nothing on the server to come back to. */
export const reachesRoute = (moment, fault) =>
  moment !== "before the first byte" || fault === "a double click";

/** Reads until `check` stops throwing, or returns anything but `false`. */
export async function eventually(check) {
  for (const deadline = Date.now() + 15_000; ; await sleep(2)) {
    try {
      const result = await check();
      assert.notEqual(result, false, `Never came true: ${check}`);
      return result;
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

export const shows = (user, wanted) =>
  eventually(async () => {
    const seen = await user.see();
    assert.deepEqual({ ...seen, ...wanted }, seen);
    return seen;
  });

/** What the screen must say once the fault has struck. */
function expected(moment, fault, { seesTransport, hearsOfTimeouts = seesTransport }) {
  const isAtDoor = ["before the first byte", "at a pending card", "just after Allow"].includes(
    moment,
  );
  const isAllowed = MOMENTS.indexOf(moment) >= MOMENTS.indexOf("at a pending card");
  const ended = (turn, mayHaveRun = false) => ({
    turn,
    approval: isAllowed ? "allowed" : undefined,
    mayHaveRun,
  });
  const isInDoubt = isAllowed && moment !== "between steps";

  if (fault === "a double click") return ended("completed");
  if (moment === "at a pending card" && fault === "Stop")
    return { turn: "cancelled", approval: "cancelled", mayHaveRun: false };
  const isRefused = isAtDoor && isAllowed && (fault === 401 || fault === 429);
  if (isRefused || (moment === "at a pending card" && fault === "reload"))
    return { turn: "waiting", approval: "pending", mayHaveRun: false };

  if (fault === "Stop") return ended("cancelled", isInDoubt);
  if (fault === "reload") return ended("interrupted", isInDoubt);
  if (fault === "a dropped connection") {
    const hasBegun = !isAtDoor && (seesTransport || moment !== "in the tool");
    return ended(hasBegun ? "interrupted" : "error", isInDoubt);
  }
  if (isAtDoor) return ended(fault === 429 ? "rate-limited" : "error", isInDoubt);
  if (fault !== "a time-out") return ended("error");
  return ended(moment !== "in the tool" && hearsOfTimeouts ? "timeout" : "interrupted", isInDoubt);
}

/** Brings a run to a moment, and strikes it there. */
export async function strike(scene, user, moment, fault) {
  const needsRequest = !["Stop", "reload", "a double click"].includes(fault);
  // No request is under way at a card, so a fault of the network meets the one that Allow sends.
  const heldAt = moment === "at a pending card" && needsRequest ? "just after Allow" : moment;
  const isAfterAllow = MOMENTS.indexOf(heldAt) > MOMENTS.indexOf("at a pending card");
  const isTwice = fault === "a double click";
  const hold = scene.hold(heldAt);
  const atCard = () => shows(user, { turn: "waiting", approval: "pending" });

  await user.send("Refund my order", { isTwice });
  if (isAfterAllow || heldAt === "at a pending card") await atCard();
  if (isAfterAllow) await user.allow({ isTwice });
  if (heldAt !== "at a pending card") await eventually(() => hold.isReached);
  await user.catchUp(heldAt);

  if (fault === "Stop") await user.stop();
  else if (fault === "reload") await user.reload();
  else if (fault === "a dropped connection") scene.drop();
  else if (isTwice) {
    hold.release();
    if (!isAfterAllow) await atCard().then(() => user.allow({ isTwice }));
  } else if (fault === "a time-out") {
    if (/first byte|after Allow/.test(heldAt)) hold.release(504);
    else scene.timeOut();
  } else if (heldAt === "in the tool") {
    // A tool is not a request, so the status meets the call of the model that follows it.
    scene.hold("between steps").release(fault);
    hold.release();
  } else hold.release(fault);
}

/** The screen claims nothing that the server's own log contradicts. */
export function checkTruth(seen, log) {
  assert.deepEqual(log.ran, [...new Set(log.ran)], "A tool ran twice.");
  assert.deepEqual(log.refused, [], "The provider refused a history.");
  assert.equal(seen.spins, false);
}

/** `setUp` says whether the chat `seesTransport`, and whether it `remembers` across a reload. */
export async function runCell(scene, user, moment, fault, setUp) {
  const { log } = scene;
  const wanted = { ...expected(moment, fault, setUp), spins: false };
  if (fault === "a double click") wanted.approval = "allowed";

  await strike(scene, user, moment, fault);
  await eventually(() => scene.open === 0);
  const isKept = setUp.remembers(moment, fault);
  const forgotten = { turn: undefined, spins: false };
  const seen = await shows(user, fault === "reload" && !isKept ? forgotten : wanted);

  scene.mend();
  checkTruth(seen, log);
  const isPastTool = MOMENTS.indexOf(moment) >= MOMENTS.indexOf("in the tool");
  assert.equal(log.ran.length, isPastTool || fault === "a double click" ? 1 : 0);
  if (seen.approval === "allowed" && !seen.mayHaveRun) assert.equal(log.finished.length, 1);
  assert.equal(log.answered, seen.turn === "completed" ? 1 : 0);
  if (fault === "a double click") assert.equal(scene.requests.length, 2);

  // The next message is tried on the page that met the fault, and again after a reload.
  const ran = log.ran.length;
  if (setUp.reloads) {
    await user.reload();
    await shows(user, isKept ? wanted : forgotten);
  }
  if ((await user.see()).approval === "pending") {
    await user.allow();
    assert.ok((await shows(user, { turn: "completed" })).text.includes(ANSWER));
    assert.equal(log.ran.length, 1);
  } else assert.equal(log.ran.length, ran);

  const before = log.ran.length;
  await user.send("Say hello");
  await eventually(async () => (await user.see()).text.includes(GREETING));
  checkTruth(await shows(user, { turn: "completed", spins: false }), log);
  assert.equal(log.ran.length, before);
}
