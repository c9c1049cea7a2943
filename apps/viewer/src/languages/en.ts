import type { Words } from "./language.ts";

export const english: Words = {
  loading: "Loading",
  waiting: "Waiting for the run to begin",
  following: "Following",
  stoppedReading: "Stopped reading",
  lost: "The server cannot be reached",
  masked: { one: "# likely secret masked", other: "# likely secrets masked" },
  skipped: {
    one: "# record could not be read, and is not shown",
    other: "# records could not be read, and are not shown",
  },
  withoutReasoning: (masked) => `${masked}, reasoning left out`,
  find: "Find",
  sessions: "Sessions",
  filter: "Filter sessions",
  noMatch: "No session matches.",
  turns: { one: "# turn", other: "# turns" },
  replay: "Replay",
  pause: "Pause",
  position: "Replay position",
  step: (step, steps) => `Step ${step} of ${steps}`,
};
