import type { Meta, StoryObj } from "@storybook/react-vite";
import { useState } from "react";
import { expect } from "storybook/test";
import { ActivityProvider, AgentChat, type Components, type ToolView } from "../../index.ts";
import { ReturnForm } from "./return-form.tsx";
import { SalesChart } from "./sales-chart.tsx";
import { createAgent, QUESTIONS, SESSION } from "./scripted-agent.ts";
import "./branded.css";

export default { title: "Examples/A branded chat", parameters: { fill: true } } satisfies Meta;

const Logo = () => (
  <svg className="fern-logo" viewBox="0 0 24 24" role="img" aria-label="Fernway">
    <circle cx="12" cy="12" r="12" />
    <path d="M7 17c0-6 3-10 10-10 0 7-4 10-10 10Zm0 0 6-6" />
  </svg>
);

const components: Components = {
  Avatar: ({ from }) => (from === "assistant" ? <Logo /> : null),
  UserMessage: ({ item, children }) => (
    <div className="fern-question">
      {children}
      <p dir="auto">{item.text}</p>
    </div>
  ),
  Answer: ({ Default, ...props }) => <Default {...props} className="fern-answer" />,
  // The form says all that there is to say about the call that asks for it.
  Topic: ({ Default, ...props }) =>
    props.items.every((item) => item.type === "tool" && item.name === "askReturn") ? null : (
      <Default {...props} />
    ),
  Empty: () => (
    <div className="fern-welcome">
      <Logo />
      <h2>How can we help?</h2>
      <p>Ask about an order, or about how your shop is doing.</p>
    </div>
  ),
};

const tools: Record<string, ToolView> = {
  plotSales: {
    Inline: SalesChart,
    words: { base: "draw", active: "Drawing", past: "Drew" },
    target: "title",
  },
  askReturn: { Inline: ReturnForm },
};

/** Only what the docs show is used here, and the agent's turns are drawn as they come. */
function Fernway({ asked }: { asked?: string }) {
  const [agent] = useState(() => createAgent(asked));

  return (
    <div className="fern">
      <header>
        <Logo /> <strong>Fernway</strong> <small>The agent is scripted</small>
      </header>
      <ActivityProvider store={agent.store} components={components} tools={tools} hideSummary>
        <AgentChat
          sessionId={SESSION}
          onSend={agent.onSend}
          onToolResult={agent.onToolResult}
          onFeedback={agent.onFeedback}
          suggestions={QUESTIONS}
          followUps={({ items }) =>
            QUESTIONS.filter(
              (text) => !items.some((item) => item.type === "user" && item.text === text),
            )
          }
          placeholder="Ask Fernway"
          builtInCommands={false}
          find={false}
          hideStatus
        />
      </ActivityProvider>
    </div>
  );
}

export const Welcome: StoryObj = { render: () => <Fernway /> };

export const Analytics: StoryObj = { render: () => <Fernway asked={QUESTIONS[0]} /> };

export const Support: StoryObj = { render: () => <Fernway asked={QUESTIONS[1]} /> };

export const WholeVisit: StoryObj = {
  ...Support,
  play: async ({ canvas, userEvent }) => {
    const button = (name: string) => canvas.findByRole("button", { name }, { timeout: 10_000 });

    await userEvent.click(await canvas.findByLabelText("A replacement"));
    await userEvent.click(await button("Start the return"));
    await userEvent.click(await button("Good answer"));
    await expect(await button("Good answer")).toHaveAttribute("aria-pressed", "true");
    await expect(canvas.getByText(/Your replacement ships/)).toBeVisible();
    await expect(canvas.getByRole("link", { name: "[1]" })).toBeVisible();

    await userEvent.click(await button(QUESTIONS[0]));
    await button(QUESTIONS[1]);
    await expect(canvas.getByRole("figure", { name: "Sales by month" })).toBeVisible();
  },
};
