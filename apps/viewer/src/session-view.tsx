import { Search } from "lucide-react";
import { useEffect, useLayoutEffect, useMemo, useState } from "react";
import { ActivityProvider, Changes, Conversation } from "stepfold";
import type { Turn } from "stepfold/core";
import { createActivityStore, nameFromTitle } from "stepfold/store";
import { useLanguage } from "./languages/language.ts";
import { countSteps, turnsAt } from "./replay.ts";
import { Scrubber } from "./scrubber.tsx";

// Given outright, the titles name topics even while the reasoning is hidden.
const store = createActivityStore({ nameHistory: nameFromTitle });

type SessionViewProps = {
  id: string;
  turns: readonly Turn[];
  /** With the earlier versions, which a replay and the list of changes leave out. */
  allTurns?: readonly Turn[];
  /** How many records could not be read. */
  skipped: number;
  hideReasoning: boolean;
  /** Shown beside the name. */
  status?: string;
  /** Shown while there are no turns. */
  empty?: string;
};

export function SessionView(props: SessionViewProps) {
  const { id, turns, allTurns = turns, skipped, hideReasoning, status, empty } = props;
  const { words, labels, counted } = useLanguage();
  const [step, setStep] = useState<number>();
  const [isFinding, setFinding] = useState(false);
  const steps = countSteps(turns);
  const shown = useMemo(() => (step === undefined ? turns : turnsAt(turns, step)), [turns, step]);

  // Loaded as history, or the store would time the replay as if it were the run. The reader has
  // ended every turn that is over, so one that runs is being followed or replayed.
  const loaded = step === undefined ? allTurns : shown;
  useLayoutEffect(() => store.load(id, loaded, { isLive: true }), [id, loaded]);

  useEffect(() => {
    document.title = `${id} · Stepfold`;
  }, [id]);

  // The browser's own find would miss all that is folded or out of view.
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      if (event.key !== "f" || !(event.ctrlKey || event.metaKey) || event.defaultPrevented) return;
      event.preventDefault();
      setFinding(true);
    }

    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);

  return (
    <main>
      <header>
        <h1 dir="auto">{id}</h1>
        <span role="status">{status}</span>
        <button
          type="button"
          aria-label={words.find}
          aria-expanded={isFinding}
          onClick={() => setFinding(!isFinding)}
        >
          <Search aria-hidden />
        </button>
      </header>
      {skipped > 0 && (
        <p className="skipped" role="note">
          {counted(words.skipped, skipped)}
        </p>
      )}

      <ActivityProvider store={store} labels={labels} hideReasoning={hideReasoning} showData>
        {turns.length > 1 && <Changes className="session-changes" turns={shown} />}
        <div className="transcript">
          <Conversation
            sessionId={id}
            empty={
              <p className="empty" dir="auto">
                {empty}
              </p>
            }
            find
            findOpen={isFinding}
            onFindOpenChange={setFinding}
          />
        </div>
      </ActivityProvider>

      {steps > 1 && <Scrubber steps={steps} step={step} onStep={setStep} />}
    </main>
  );
}
