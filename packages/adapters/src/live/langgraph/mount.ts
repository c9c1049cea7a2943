import { isRecord } from "@stepfold/core/internal";
import { asFields } from "../../writer/fields.ts";
import type { UseStreamResult } from "./use-stream.ts";

// `fromUseStream` is no hook, so it has no state of React's. It keeps its own on an object that the
// mounted hook owns, and asks for a render through that hook's state. Both go when the mount does.

const CONTROLLER = Symbol.for("@langchain/react/controller");
const HOME = Symbol("stepfold");

/** It separates the forks in the name of a branch, so at the end it changes nothing. */
const SEPARATOR = ">";

type Home = { current: unknown };

function controllerOf(stream: UseStreamResult): unknown {
  return Reflect.get(stream, CONTROLLER);
}

const ownerOf = (stream: UseStreamResult): unknown =>
  controllerOf(stream) ?? Reflect.get(stream, "setBranch");

export const hasLastingHome = (stream: UseStreamResult) => ownerOf(stream) !== undefined;

/** With a custom transport only the messages outlive a render, and only until the next step. */
export function homeOf(stream: UseStreamResult): Home {
  const owner: unknown = ownerOf(stream) ?? stream.messages[0];
  const home: Home = { current: undefined };
  if (!isRecord(owner) && typeof owner !== "function") return home;

  const known: unknown = Reflect.get(owner, HOME);
  if (isHome(known)) return known;
  Reflect.defineProperty(owner, HOME, { value: home });
  return home;
}

function isHome(value: unknown): value is Home {
  return isRecord(value) && "current" in value;
}

/** The branch that the host chose with `setBranch`, or `""` for the newest. */
export function chosenBranch({ branch = "" }: UseStreamResult): string {
  return branch.endsWith(SEPARATOR) ? branch.slice(0, -1) : branch;
}

/** Renders the hook's component again, for news that came from the server and not from the hook. */
export function redraw(stream: UseStreamResult): void {
  const store = asFields(asFields(controllerOf(stream))["rootStore"]);
  const { setState } = store;
  if (typeof setState === "function") setState.call(store, (state: object) => ({ ...state }));

  const branch = chosenBranch(stream);
  stream.setBranch?.(branch === stream.branch ? branch + SEPARATOR : branch);
}
