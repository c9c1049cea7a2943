import type { Turn } from "@stepfold/core";
import { checkTurn, isLive, sameMembers } from "@stepfold/core/internal";
import type { Timelines } from "../timelines/timelines.ts";
import type { Context } from "../state/state.ts";
import { withKey } from "../state/table.ts";
import { createPacer } from "./pacer.ts";
import { createRevivedTurns } from "./revived-turns.ts";
import { createStoredItems } from "./stored-items.ts";

export type Saving = ReturnType<typeof createSaving>;

/** What a store's two ways of saving share: its `storage`, and the snapshots that go to its host. */
export function createSaving(
  context: Context,
  timelines: Timelines,
  /** Runs a change that brings in what was saved before, and so is no news to the host. */
  adopt: (sessionId: string, change: () => void) => void,
) {
  const { state, options, secrets } = context;
  const pacer = createPacer();
  const stored = createStoredItems(options);

  /** Finds the secrets of a long history a slice at a time, so that `maskingOf` has none left. */
  async function readSecrets(sessionId: string): Promise<void> {
    secrets.maskingOf(sessionId);
    do await pacer.pause();
    while (secrets.step(sessionId));
  }

  return {
    context,
    timelines,
    adopt,
    pacer,
    revived: createRevivedTurns(context, timelines),
    stored,
    readSecrets,

    /** The masking for all that a session holds now. */
    maskingOf(sessionId: string) {
      secrets.maskingOf(sessionId, timelines.current(sessionId), "saved");
      while (secrets.step(sessionId));
      return secrets.maskingOf(sessionId);
    },

    /** Checks a long history a slice at a time, and for a snapshot works out what is saved of it. */
    async prepare(sessionId: string, isForSnapshot = false): Promise<void> {
      await readSecrets(sessionId);
      const masking = secrets.maskingOf(sessionId);

      for (const given of state.getState().timelines.get(sessionId) ?? []) {
        for (const item of checkTurn(given).turn?.items ?? []) {
          for (let pause = pacer.pause(); pause; pause = pacer.pause()) await pause;
          if (isForSnapshot) stored(item, masking);
        }
      }
    },

    /** Sets a session's turns to a list that joins its own with saved ones. */
    putHistory(sessionId: string, turns: readonly Turn[], savedSeq: number | undefined): void {
      // Events go to the last turn, so one that is running stays there, and misses none of them.
      const running = turns.filter(({ status }) => isLive(status));
      const all = [...turns.filter(({ status }) => !isLive(status)), ...running];
      const seq = running.length > 0 ? undefined : savedSeq;

      const isAhead = seq !== undefined && !timelines.isReplay(sessionId, seq);
      if (isAhead || !sameMembers(all, timelines.current(sessionId) ?? []))
        timelines.replace(sessionId, all, seq);
    },

    /** Tells the page why a session is not saved, or with `undefined` that it is. */
    setUnsaved(
      sessionId: string,
      place: "storage" | "host" | "drafts",
      cause: "full" | "failed" | undefined,
    ) {
      const { unsaved } = state.getState();
      if (unsaved.get(sessionId)?.get(place) === cause) return;

      const causes = withKey(unsaved.get(sessionId), place, cause);
      state.setState({ unsaved: withKey(unsaved, sessionId, causes.size ? causes : undefined) });
    },
  };
}
