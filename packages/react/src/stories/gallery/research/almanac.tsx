import type { Turn } from "@stepfold/core";
import { createActivityStore } from "@stepfold/store";
import { useState, useSyncExternalStore, type FormEvent } from "react";
import { Activity, ActivityProvider, type ActivityProviderProps } from "../../../index.ts";
import { play } from "../scripted.ts";
import { QUESTION, research } from "./agent.ts";
import { Chart } from "./chart.tsx";
import css from "./research.css?raw";

const settings: ActivityProviderProps = {
  layout: "steps",
  hideSummary: true,
  labels: { topic: { steps: "Method" } },
  tools: { plot: { Inline: Chart } },
  components: {
    UserMessage: ({ item }) => <h1 className="almanac-question">{item.text}</h1>,
    Answer: ({ Default, ...props }) => <Default {...props} className="almanac-findings" />,
    // They are in the margin instead.
    Sources: () => null,
  },
};

function Margin({ turn }: { turn: Turn | undefined }) {
  const sources = turn?.items.filter((item) => item.type === "source") ?? [];

  return (
    <aside aria-label="Sources">
      <h2>Sources</h2>
      <ol>
        {sources.map(({ id, url, title, quote }) => (
          <li key={id}>
            <a href={url} target="_blank" rel="noreferrer">
              {title}
            </a>
            <q>{quote}</q>
          </li>
        ))}
      </ol>
    </aside>
  );
}

export function Almanac() {
  const [report, setReport] = useState(1);
  const [store] = useState(() => {
    const made = createActivityStore();
    made.dispatch("1", research(QUESTION));
    return made;
  });

  const read = () => store.turns(`${report}`).at(-1);
  const turn = useSyncExternalStore((listener) => store.subscribe(listener), read, read);

  function ask(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const typed = new FormData(event.currentTarget).get("question");
    const question = (typeof typed === "string" && typed.trim()) || QUESTION;
    event.currentTarget.reset();
    setReport(report + 1);
    void play(store, `${report + 1}`, research(question));
  }

  return (
    <div className="almanac">
      <style>{css}</style>
      <header>
        <b>The Almanac</b>
        <form onSubmit={ask}>
          <input name="question" aria-label="Question" placeholder="Ask a question" />
          <button>Research</button>
        </form>
        <small>Report No. {report} · The agent is scripted, and its studies are made up</small>
      </header>
      <article>
        <ActivityProvider store={store} {...settings}>
          {turn && <Activity sessionId={`${report}`} turn={turn} />}
        </ActivityProvider>
      </article>
      <Margin turn={turn} />
    </div>
  );
}
