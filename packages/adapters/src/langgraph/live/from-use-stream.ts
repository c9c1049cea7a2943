import { homeOf } from "./mount.ts";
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
  const kept = home.current instanceof ThreadLink ? home.current : undefined;
  const link = kept?.follows(stream, options) ? kept : new ThreadLink(stream, options);

  home.current = link;
  return link.props(stream, options);
}
