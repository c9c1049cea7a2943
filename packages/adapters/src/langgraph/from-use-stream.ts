import { sectionsOf } from "./stream-turns.ts";
import { ThreadLink } from "./thread-link.ts";
import type { UseStreamProps, UseStreamOptions, UseStreamResult } from "./use-stream.ts";

/** Nothing in the SDK hook's result outlives a render, so the latest threads are kept by id. */
const links = new Map<string, ThreadLink>();
const MOST_LINKS = 32;

function linkFor(sessionId: string, stream: UseStreamResult): ThreadLink {
  const link = links.get(sessionId) ?? new ThreadLink(stream);
  links.delete(sessionId);
  links.set(sessionId, link);

  const [oldest = sessionId] = links.keys();
  if (links.size > MOST_LINKS) links.delete(oldest);
  return link;
}

/**
 * Turns the result of LangGraph's `useStream`, from either package, into props, approvals included:
 * `<Conversation {...fromUseStream(stream)} />`. Call it on every render. What has not changed keeps
 * its identity.
 */
export function fromUseStream(
  stream: UseStreamResult,
  options: UseStreamOptions = {},
): UseStreamProps {
  const sections = sectionsOf(stream.messages);
  const sessionId = options.sessionId ?? stream.threadId ?? sections[0]?.messages[0]?.id;

  // Threads that cannot be told apart must not share their answers.
  const link = sessionId === undefined ? new ThreadLink(stream) : linkFor(sessionId, stream);
  const turns = link.show(stream, sections, options);
  return { sessionId: sessionId ?? "langgraph", turns, onApproval: link.onApproval };
}
