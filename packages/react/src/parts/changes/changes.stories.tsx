import type { ActivityEvent } from "@stepfold/core";
import type { Meta, StoryObj } from "@storybook/react-vite";
import { Changes } from "../../index.ts";
import { turnOf } from "../../stories/sample-run.ts";
import { done, turnStory } from "../../stories/turn-story.tsx";
import { envelope } from "../tool-views/testing/calls.ts";

export default { title: "Components/Changes", component: Changes } satisfies Meta<typeof Changes>;

const events: ActivityEvent[] = [
  { type: "user", id: "u", text: "Round the total once" },
  { type: "tool-start", callId: "patch", name: "apply_patch", input: envelope },
  { type: "tool-end", callId: "patch" },
  { type: "text-delta", id: "answer", delta: "The total is now rounded once, at the end." },
  done,
];

export const OfATurn: StoryObj = {
  ...turnStory(...events),
  play: async ({ canvas, userEvent }) =>
    userEvent.click(await canvas.findByRole("button", { name: /moved from/ })),
};

export const OfASession: StoryObj = {
  render: () => <Changes turns={[turnOf(events)]} defaultOpen />,
};
