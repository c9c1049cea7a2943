import { reduceEvents, type ChatModel } from "@stepfold/core";
import { createActivityStore } from "@stepfold/store";
import type { Meta, StoryObj } from "@storybook/react-vite";
import { useState } from "react";
import { expect, fn } from "storybook/test";
import { ActivityProvider, AgentChat } from "../../index.ts";
import { finished, waiting } from "../../stories/samples.ts";
import { commands, mention } from "../composer/stories/sources.ts";
import { help, request } from "./stories/sample-model.ts";

/** On the AI SDK, spread the `props` of `useAgentChat()` on it. */
const meta = {
  title: "Components/AgentChat",
  component: AgentChat,
  parameters: { fill: true },
  args: { onSend: fn() },
} satisfies Meta<typeof AgentChat>;

export default meta;
type Story = StoryObj<typeof meta>;

/** Send a message. The reply is scripted: yours would come from an adapter. */
export const AChat: Story = {
  name: "A chat",
  render: function Example() {
    const [store] = useState(() => createActivityStore());

    function reply({ text }: { text: string }) {
      store.dispatch("chat", [
        { type: "user", id: String(Date.now()), text },
        { type: "reasoning-delta", delta: "**Looking it up**\n\nThe help pages should say." },
        { type: "tool-start", callId: "c", name: "searchHelp", input: { query: text } },
        { type: "tool-end", callId: "c", output: ["Returns", "Shipping"], durationMs: 420 },
        { type: "text-delta", delta: "Two pages cover that: **Returns** and **Shipping**." },
        { type: "turn-end", reason: "completed" },
      ]);
    }

    return (
      <ActivityProvider store={store}>
        <AgentChat
          onSend={reply}
          onRetry={reply}
          onEdit={reply}
          suggestions={["How do I return an item?", "Do you ship to Norway?"]}
        />
      </ActivityProvider>
    );
  },
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole("button", { name: "How do I return an item?" }));
    await expect(await canvas.findByText(/^Two pages cover that/)).toBeVisible();
  },
};

export const Finished: Story = { args: { turns: [finished], onRetry: fn(), onEdit: fn() } };

export const Waiting: Story = { args: { turns: waiting, onApproval: fn(), onStop: fn() } };

/** The card of the latest turn's error offers Retry. */
export const Failed: Story = {
  args: {
    onRetry: fn(),
    turns: reduceEvents(
      [],
      [
        { type: "user", id: "u", text: "Why is the total off by a cent?" },
        { type: "turn-end", reason: "error", message: "The server answered 500." },
      ],
    ),
  },
};

/** Type `/` or `@`, or attach a file. */
export const CommandsMentionsAndFiles: Story = {
  args: {
    modelName: "model-large",
    thinkingLevel: "high",
    attachments: {},
    commands,
    completions: { mention },
    help,
  },
};

export const Editing: Story = {
  ...Finished,
  tags: ["!autodocs"],
  play: ({ canvas, userEvent }) =>
    userEvent.click(canvas.getByRole("button", { name: "Edit message" })),
};

/** One plain object holds all of the panel's state, as a backend would send it. */
export const FromAViewModel: Story = {
  render: function Example() {
    const [model, setModel] = useState<ChatModel>({
      prompt: { text: "" },
      messages: [
        { type: "system", text: "Resumed in ~/shop" },
        {
          type: "user",
          text: "Why is the total off by a cent?",
          attachments: [{ name: "cart.csv" }],
        },
        { type: "thinking", text: "The tests should show where the cent goes.", collapsed: true },
        {
          type: "styled-tool",
          name: "bash",
          status: "succeeded",
          input: { command: "npm test" },
          lines: [[{ text: " FAIL ", foreground: [255, 255, 255], background: [185, 28, 28] }]],
        },
        { type: "styled-assistant", lines: [[{ text: "Each line is rounded.", flags: 1 }]] },
        { type: "usage", inputTokens: 1200, outputTokens: 310, cost: 0.02 },
      ],
    });

    return (
      <AgentChat
        model={model}
        onPromptChange={(prompt) => setModel((old) => ({ ...old, prompt }))}
        onSend={({ text }) =>
          setModel((old) => ({ ...old, messages: [...old.messages, { type: "user", text }] }))
        }
      />
    );
  },
};

export const ViewModelWithApproval: Story = {
  args: {
    onApproval: fn(),
    model: {
      status: "waiting",
      messages: request,
      pendingApproval: { toolName: "modify_buffer", summary: "Round once in src/cart/total.ts" },
    },
  },
};

export const ViewModelWithCompletion: Story = {
  render: function Example(args) {
    const [model, setModel] = useState<ChatModel>({
      messages: [],
      prompt: { text: "Now look at @src", cursor: { line: 0, column: 16 }, mode: "insert" },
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

    return (
      <AgentChat
        {...args}
        model={model}
        onPromptChange={(prompt) => setModel({ messages: [], prompt })}
        onCompletionChange={(completion) => setModel((old) => ({ ...old, completion }))}
      />
    );
  },
};

export const ViewModelWithHelp: Story = {
  // The sheet takes the focus, which would scroll a page of many stories.
  tags: ["!autodocs"],
  render: function Example(args) {
    const [model, setModel] = useState<ChatModel>({ messages: [], help });
    return <AgentChat {...args} model={model} onHelpClose={() => setModel({ messages: [] })} />;
  },
};

export const ViewModelWithError: Story = {
  args: {
    model: {
      status: "error",
      messages: [
        { type: "user", text: "Fix it." },
        { type: "system", level: "error", text: "The model is overloaded." },
      ],
    },
  },
};
