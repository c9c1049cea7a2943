import type { ChatModel } from "@stepfold/core";
import type { Meta, StoryObj } from "@storybook/react-vite";
import { useState } from "react";
import { fn } from "storybook/test";
import { commands, mention } from "../composer/stories/sources.ts";
import { finishedEvents, turnOf, waitingEvents } from "../../stories/sample-run.ts";
import { AgentChat } from "./agent-chat.tsx";
import type { AgentChatProps } from "./chat-props.ts";
import { help, messages, request } from "./stories/sample-model.ts";

/** The whole panel, from turns or from one plain view model. The content here is made up. */
const meta = {
  title: "Components/AgentChat",
  component: AgentChat,
  parameters: { fill: true },
  args: {
    onSend: fn(),
    onStop: fn(),
    onRetry: fn(),
    onEdit: fn(),
    onApproval: fn(),
    modelName: "model-large",
    thinkingLevel: "high",
    attachments: {},
    commands,
    completions: { mention },
    help,
  },
} satisfies Meta<typeof AgentChat>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Finished: Story = { args: { turns: [turnOf(finishedEvents)] } };

export const Waiting: Story = { args: { turns: [turnOf(waitingEvents)] } };

/** The card of the latest turn's error offers Retry. */
export const Failed: Story = {
  args: {
    turns: [
      turnOf([
        { type: "user", id: "u", text: "Why is the total off by a cent?" },
        { type: "turn-end", reason: "error", message: "The server answered 500." },
      ]),
    ],
  },
};

export const Editing: Story = {
  ...Finished,
  play: ({ canvas, userEvent }) =>
    userEvent.click(canvas.getByRole("button", { name: "Edit message" })),
};

/** Stands in for a backend: it owns all the state, and sends each frame as JSON. */
function Hosted({ model: first, ...props }: AgentChatProps) {
  const [model, setModel] = useState<ChatModel>(first ?? { messages: [] });
  const change = (changes: (old: ChatModel) => Partial<ChatModel>) =>
    setModel((old) => JSON.parse(JSON.stringify({ ...old, ...changes(old) })));

  return (
    <AgentChat
      {...props}
      model={model}
      onPromptChange={(edit) =>
        change(({ prompt }) => ({ prompt: { ...prompt, ...edit }, completion: undefined }))
      }
      onCompletionChange={(completion) => change(() => ({ completion }))}
      onHelpClose={() => change(() => ({ help: undefined }))}
      onApproval={() => change(() => ({ status: "idle", pendingApproval: undefined }))}
      onSend={({ text }) =>
        change((old) => ({ messages: [...old.messages, { type: "user", text }] }))
      }
    />
  );
}

const hosted = (model: Partial<ChatModel>): Story => ({
  args: { model: { messages, prompt: { text: "" }, ...model } },
  render: (args) => <Hosted {...args} />,
});

export const FromAViewModel = hosted({});

export const ViewModelWithApproval = hosted({
  status: "waiting",
  messages: [...messages, ...request],
  pendingApproval: { toolName: "modify_buffer", summary: "Round once in src/cart/total.ts" },
});

export const ViewModelWithCompletion = hosted({
  prompt: {
    text: "Now look at @src",
    cursor: { line: 0, column: 16 },
    visibleRows: 2,
    mode: "insert",
  },
  completion: {
    kind: "mention",
    anchor: { line: 0, column: 12 },
    selected: 1,
    candidates: [
      { value: "src/cart/total.ts", description: "Open" },
      { value: "src/cart/money.ts", description: "Changed" },
    ],
  },
});

export const ViewModelWithHelp = hosted({ help });

export const ViewModelWithError = hosted({
  status: "error",
  messages: [
    ...messages,
    { type: "user", text: "Fix it." },
    { type: "system", level: "error", text: "The model is overloaded." },
  ],
});
