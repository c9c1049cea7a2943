import type { Item, Turn } from "@stepfold/core";
import type { Meta, StoryObj } from "@storybook/react-vite";
import { useState } from "react";
import {
  Activity,
  ActivityProvider,
  AgentChat,
  type AgentChatProps,
  type ComposedMessage,
} from "../../index.ts";

/** A PNG of four coloured squares. */
const PICTURE =
  "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAPAAAADwAgMAAABDOwEBAAAADFBMVEUPdm71ngv9pK9jZvHwhzFoAAAATUlEQVR42u3LQREAMAgDsJrEJCY3Bz0EJP8k1VSRZVmWZVmWZVmWZVmWZVmWZVmWZVk+5K1eJcuyLMuyLMuyLMuyLMuyLMuyLMuyfMgfSAMFhYLv8iAAAAAASUVORK5CYII=";

const ANSWER: readonly Item[] = [
  { type: "source", id: "s1", title: "Returns policy", url: "https://example.com/returns" },
  { type: "source", id: "s2", title: "Warranty", url: "https://example.com/warranty" },
  { type: "custom", id: "d", name: "trace", data: { region: "eu-1" } },
  {
    type: "text",
    id: "a",
    streaming: false,
    text: "You can return it within 30 days [1]. After that the warranty covers a repair [2], and shipping is free either way [1, 2].",
  },
];

const turnOf = (id: string, message: Item): Turn => ({
  id,
  status: "completed",
  items: [message, ...ANSWER],
});

const SAMPLE = turnOf("sample", {
  type: "user",
  id: "u",
  text: "The colours are wrong. Can I return it?",
  attachments: [
    { name: "swatch.png", mediaType: "image/png", url: PICTURE },
    { name: "receipt.pdf", mediaType: "application/pdf" },
  ],
});

/** The answer is scripted, and is the same whatever is sent. */
function Scripted({ turns: start = [], ...props }: AgentChatProps) {
  const [turns, setTurns] = useState(start);

  function send({ text }: ComposedMessage): void {
    setTurns([...turns, turnOf(String(turns.length), { type: "user", id: "u", text })]);
  }

  return <AgentChat {...props} style={{ height: "32rem" }} turns={turns} onSend={send} />;
}

const meta = {
  title: "Components/AgentChat for customers",
  component: AgentChat,
  render: (args) => <Scripted {...args} />,
  args: {
    builtInCommands: false,
    hideStatus: true,
    attachments: {},
    suggestions: ["Can I return it?", { label: "Warranty", text: "What does the warranty cover?" }],
    followUps: ["Start a return", "Talk to a person"],
    onFeedback: () => {},
  },
} satisfies Meta<typeof AgentChat>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Suggestions: Story = {};
export const FeedbackCitationsAndThumbnails: Story = { args: { turns: [SAMPLE] } };

export const FeedbackThatFails: Story = {
  args: { turns: [SAMPLE], onFeedback: () => Promise.reject(new Error("You are offline.")) },
};

export const ActivityWithoutTheMessage: Story = {
  render: () => <Activity sessionId="story" turn={SAMPLE} hideUserMessage />,
};

export const DataShownToADeveloper: Story = {
  render: () => (
    <ActivityProvider showData>
      <Activity sessionId="story" turn={SAMPLE} />
    </ActivityProvider>
  ),
};
