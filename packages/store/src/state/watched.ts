import type { Context } from "./state.ts";
import { withKey, type TurnAddress } from "./table.ts";

/** Records that a turn is on screen while it is live. A new message makes history of those before it. */
export function watchTurn({ state }: Context, at: TurnAddress, hasMessage: boolean): void {
  const { watched } = state.getState();
  const earlier = hasMessage ? [] : (watched.get(at.sessionId) ?? []);
  state.setState({ watched: withKey(watched, at.sessionId, new Set([...earlier, at.turnId])) });
}
