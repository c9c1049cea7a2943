import { useState } from "react";
import { ActivityProvider, AgentChat, type Components, type ToolView } from "../../../index.ts";
import { createAgent, QUESTIONS, SESSION } from "./agent.ts";
import { Parcel } from "./parcel.tsx";
import { ReturnForm } from "./return-form.tsx";
import css from "./support.css?raw";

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
      <p>Ask about an order, a delivery or a return.</p>
    </div>
  ),
};

const tools: Record<string, ToolView> = {
  trackParcel: { Inline: Parcel },
  askReturn: { Inline: ReturnForm },
};

/** Only what the docs show is used here, and the agent's turns are drawn as they come. */
export function Fernway({ asked }: { asked?: string }) {
  const [agent] = useState(() => createAgent(asked));

  return (
    <div className="fern">
      <style>{css}</style>
      <div className="fern-shop">
        <h1>Plants that forgive you.</h1>
        <p>Potted by hand, at your door in two days, and replaced if anything breaks on the way.</p>
        <svg viewBox="0 0 300 190" aria-hidden>
          {[-64, -42, -21, 0, 21, 42, 64].map((angle) => (
            <path
              key={angle}
              transform={`rotate(${angle} 150 140)`}
              d="M150 140c-22-45-18-95 0-135 18 40 22 90 0 135Z"
            />
          ))}
          <rect x="112" y="128" width="76" height="62" rx="16" />
        </svg>
      </div>
      <section className="fern-widget" aria-label="Help">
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
      </section>
    </div>
  );
}
