import { createActivity } from "@stepfold/core";
import type { Meta } from "@storybook/react-vite";
import { done, turnStory } from "../../stories/turn-story.tsx";

/** Messages from the system, which a turn draws for its `notice` items and for an unplanned ending. */
const meta: Meta = { title: "Parts/Notice" };

export default meta;

export const Info = turnStory(
  ...createActivity.info({ message: "Switched to a smaller model." }),
  done,
);
export const Success = turnStory(
  ...createActivity.success({ message: "Deployed to staging." }),
  done,
);
export const Warning = turnStory(
  ...createActivity.warning({ message: "The context is 90% full." }),
  done,
);
export const Failure = turnStory(
  ...createActivity.error({ message: "The hook failed.", details: "pre-commit exited with 1" }),
  done,
);
export const Cancelled = turnStory(...createActivity.cancelled(), done);
export const Compaction = turnStory(
  {
    type: "notice",
    level: "info",
    kind: "compaction",
    text: "",
    details: "The user is fixing a rounding fault.",
  },
  done,
);
export const RateLimited = turnStory({
  type: "turn-end",
  reason: "rate-limited",
  message: "Too many requests. Try again in 20 seconds.",
});
export const TokenLimit = turnStory({ type: "turn-end", reason: "max-tokens" });
