import { handOver, takeOver } from "./handover.ts";
import { hasLastingHome, homeOf } from "./mount.ts";
import { ThreadLink } from "./thread-link.ts";
import type { UseStreamOptions, UseStreamProps, UseStreamResult } from "./use-stream.ts";

/**
 * Turns the result of LangGraph's `useStream`, from either package, into the props of a whole chat:
 * `<AgentChat {...fromUseStream(stream)} />`. Call it on every render. What has not changed keeps
 * its identity.
 */
export function fromUseStream(
  stream: UseStreamResult,
  options: UseStreamOptions = {},
): UseStreamProps {
  const home = options.memory ?? homeOf(stream);
  const isHomeless = !options.memory && !hasLastingHome(stream);
  const found = home.current ?? (isHomeless ? takeOver(stream) : undefined);
  const kept = found instanceof ThreadLink ? found : undefined;
  const link = kept?.follows(stream, options) ? kept : new ThreadLink(stream, options);

  home.current = link;
  if (isHomeless) handOver(stream, link);
  return link.props(stream, options);
}
