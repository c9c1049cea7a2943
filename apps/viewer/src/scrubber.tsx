import { Pause, Play } from "lucide-react";
import { useEffect, useState } from "react";
import { useLanguage } from "./languages/language.ts";

const STEP_MS = 500;

type ScrubberProps = {
  steps: number;
  /** Undefined at the end, which it then keeps to as a live run grows. */
  step: number | undefined;
  onStep: (step: number | undefined) => void;
};

export function Scrubber({ steps, step, onStep }: ScrubberProps) {
  const { words, number } = useLanguage();
  const [wantsToPlay, setWantsToPlay] = useState(false);
  const isPlaying = wantsToPlay && step !== undefined;
  const position = Math.min(step ?? steps, steps);

  useEffect(() => {
    if (!isPlaying) return undefined;
    const timer = setTimeout(
      () => onStep(position + 1 < steps ? position + 1 : undefined),
      STEP_MS,
    );
    return () => clearTimeout(timer);
  }, [isPlaying, position, steps, onStep]);

  function toggle(): void {
    setWantsToPlay(!isPlaying);
    if (!isPlaying) onStep(step ?? 1);
  }

  function scrub(to: number): void {
    setWantsToPlay(false);
    onStep(to < steps ? to : undefined);
  }

  return (
    <div className="scrubber" data-paused={(step !== undefined && !isPlaying) || undefined}>
      <button
        type="button"
        className="icon"
        aria-label={isPlaying ? words.pause : words.replay}
        onClick={toggle}
      >
        {isPlaying ? <Pause aria-hidden /> : <Play aria-hidden />}
      </button>
      <input
        type="range"
        aria-label={words.position}
        aria-valuetext={words.step(number(position), number(steps))}
        min={1}
        max={steps}
        value={position}
        onChange={(event) => scrub(event.target.valueAsNumber)}
      />
      <span aria-hidden>
        {number(position)} / {number(steps)}
      </span>
    </div>
  );
}
