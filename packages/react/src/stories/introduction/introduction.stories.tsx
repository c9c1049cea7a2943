import type { Meta, StoryObj } from "@storybook/react-vite";
import readme from "../../../../../README.md?raw";
import { FinalAnswer } from "../../index.ts";
import { LiveRun } from "../live/live-run.tsx";
import "./introduction.css";

export default {
  title: "Introduction",
  tags: ["!autodocs", "page"],
  parameters: { bare: true, docs: { codePanel: false } },
} satisfies Meta;

/** The README's example, which is type-checked with the docs. */
const [EXAMPLE = ""] = /^```tsx$[^]*?^```/m.exec(readme) ?? [];

const NEXT = [
  [
    "docs/start-here-formats--docs",
    "Connect your stack",
    "The records of each format, and the adapter that reads them.",
  ],
  [
    "story/start-here-open-a-transcript--drop-a-file",
    "Open a transcript",
    "Drop in a run of your own. It stays in your browser.",
  ],
  ["docs/components-agentchat--docs", "AgentChat", "The whole panel, with a composer."],
  ["docs/components-conversation--docs", "Conversation", "The transcript, beside your own input."],
  ["docs/components-activity--docs", "Activity", "One turn, in your own message list."],
  [
    "story/make-it-yours-theme-editor--theme-editor",
    "Theme editor",
    "Change any colour, light and dark, and take the CSS.",
  ],
  [
    "story/gallery-coding-agent--coding-agent",
    "A coding agent",
    "Threads, terminals, diffs and approvals.",
  ],
  [
    "story/gallery-customer-support--tracking",
    "Customer support",
    "A shop's widget, with bubbles and a form.",
  ],
  [
    "story/gallery-research--research",
    "Research",
    "A report, with its method, a chart and sources.",
  ],
] as const;

export const Introduction: StoryObj = {
  render: () => (
    <main className="intro" lang="en">
      <header>
        <h1>Stepfold</h1>
        <p>
          React components that make an AI agent's work readable. Reasoning, tool calls and
          approvals fold into topics, and the answer stands out.
        </p>
      </header>
      <section className="intro-run" aria-label="A run">
        <LiveRun autoplay />
      </section>
      <section className="intro-start">
        <h2>A whole chat, on the AI SDK</h2>
        <FinalAnswer text={EXAMPLE} />
      </section>
      <nav aria-label="Where to go next">
        {NEXT.map(([path, title, text]) => (
          <a key={path} href={`./?path=/${path}`} target="_top">
            <b>{title}</b> {text}
          </a>
        ))}
      </nav>
      <footer>
        The code of every example, the three apps included, can be pasted into yours. It is under
        “Show code” on a docs page, and in the Code panel, which <kbd>Alt+A</kbd> opens.
      </footer>
    </main>
  ),
};
