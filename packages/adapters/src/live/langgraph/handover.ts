import { asFields, asId } from "../../writer/fields.ts";
import type { ThreadLink } from "./thread-link.ts";
import type { UseStreamResult } from "./use-stream.ts";

// With a custom transport, the SDK's hook replaces every object of its result at each step of a run,
// so a mount has nothing on which to keep its link. Unless the host gives a `memory`, each render
// leaves the link here for the next. This is done only in a page, which has one user: a server runs no
// step between its renders, and keeps nothing.

type Left = {
  readonly link: ThreadLink;
  readonly ids: readonly unknown[];
  readonly wasLoading: boolean;
};

const MOST_THREADS = 8;
const left = new Map<unknown, Left>();

const idsOf = ({ messages }: UseStreamResult) => messages.map((each) => asId(asFields(each)["id"]));

/** The link of the render before, if a run has led from the messages that it had to these. */
export function takeOver(stream: UseStreamResult): ThreadLink | undefined {
  const ids = idsOf(stream);
  const { link, ids: before = [], wasLoading } = left.get(ids[0]) ?? {};
  const goesOn = (stream.isLoading || wasLoading) && before.every((id, at) => id === ids[at]);
  return link?.isInFlight || goesOn ? link : undefined;
}

export function handOver(stream: UseStreamResult, link: ThreadLink): void {
  const ids = idsOf(stream);
  if (ids[0] === undefined || !("document" in globalThis)) return;

  // A message that is still streaming may get another id once it is whole.
  left.delete(ids[0]);
  const wasLoading = stream.isLoading;
  left.set(ids[0], { link, ids: wasLoading ? ids.slice(0, -1) : ids, wasLoading });
  const [oldest] = left.keys();
  if (left.size > MOST_THREADS) left.delete(oldest);
}
