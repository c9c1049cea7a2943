import { Search } from "lucide-react";
import {
  useCallback,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type ReactNode,
} from "react";
import { ActivityProvider, Changes, Conversation } from "stepfold";
import type { Turn } from "stepfold/core";
import { createActivityStore, nameFromTitle } from "stepfold/store";
import { labelsInDoubt } from "./doubt-labels.ts";
import { useLanguage } from "./languages/language.ts";
import { countSteps, openInReplay, turnsAt } from "./replay.ts";
import { Scrubber } from "./scrubber.tsx";
import { useEndInView } from "./use-end-in-view.ts";
import { useFind } from "./use-find.ts";

const SESSION = "shown";

type SessionViewProps = {
  title: string;
  turns: readonly Turn[];
  /** With the earlier versions, which a replay and the list of changes leave out. */
  allTurns?: readonly Turn[];
  hideReasoning: boolean;
  /** Shown before the title. */
  back?: ReactNode;
  /** Shown under the title. */
  facts?: ReactNode;
  /** Shown beside the title. */
  status?: ReactNode;
  /** Shown above the turns. */
  notes?: ReactNode;
  /** Shown while there are no turns. */
  empty?: string;
  /** A text to find at once. */
  find?: string;
  /** Nobody knows whether what was running still is. */
  isCutOff?: boolean;
};

/** One session, with a store of its own. Give each session its own `key`. */
export function SessionView(props: SessionViewProps) {
  const { title, turns, allTurns = turns, hideReasoning, empty, isCutOff } = props;
  const { words, labels } = useLanguage();
  // Given outright, the titles name topics even while the reasoning is hidden.
  const [store] = useState(() => createActivityStore({ nameHistory: nameFromTitle }));
  const [{ step, moves }, setReplay] = useState<{ step?: number; moves: number }>({ moves: 0 });
  const { isOpen: isFinding, setOpen: setFinding, onFocus } = useFind(props.find);
  const transcript = useRef<HTMLDivElement>(null);
  const steps = countSteps(turns);
  const shown = useMemo(() => (step === undefined ? turns : turnsAt(turns, step)), [turns, step]);

  const isReplay = step !== undefined;
  const shownLabels = useMemo(() => {
    if (!isReplay) return isCutOff ? labelsInDoubt(labels, words) : labels;
    return { ...labels, conversation: { ...labels.conversation, waitingForModel: words.goesOn } };
  }, [labels, words, isReplay, isCutOff]);

  // Loaded as history, or the store would time the replay as if it were the run. The reader has
  // ended every turn that is over, so one that runs is being followed or replayed.
  const loaded = isReplay ? shown : allTurns;
  useLayoutEffect(() => store.load(SESSION, loaded, { isLive: true }), [store, loaded]);
  useEndInView(transcript, moves);

  const onStep = useCallback(
    (to: number | undefined) => {
      // An open find would hold the view at its match.
      setFinding(false);
      setReplay((last) => ({ step: to, moves: last.moves + 1 }));
    },
    [setFinding],
  );

  useEffect(() => {
    document.title = `${title.slice(0, 60)} · Stepfold`;
  }, [title]);

  return (
    <main data-cut-off={isCutOff || undefined}>
      <header>
        {props.back}
        <div>
          <h1 dir="auto">{title}</h1>
          {props.facts}
        </div>
        <span role="status">{props.status}</span>
        <button
          type="button"
          className="icon"
          aria-label={words.find}
          aria-expanded={isFinding}
          onClick={() => setFinding(!isFinding)}
        >
          <Search aria-hidden />
        </button>
      </header>
      {props.notes}

      <ActivityProvider
        store={store}
        labels={shownLabels}
        defaultOpen={isReplay ? openInReplay : undefined}
        hideReasoning={hideReasoning}
        showData
      >
        {turns.length > 1 && <Changes className="session-changes" turns={shown} />}
        <div className="transcript" ref={transcript} onFocus={onFocus}>
          <Conversation
            sessionId={SESSION}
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

      {steps > 1 && <Scrubber steps={steps} step={step} onStep={onStep} />}
    </main>
  );
}
