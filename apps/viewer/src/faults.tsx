import { useLanguage } from "./languages/language.ts";
import type { Fault } from "./server/use-session.ts";

/** Says how many records are missing from the page, and opens to say why. */
export function Faults({ skipped, faults = [] }: { skipped: number; faults?: readonly Fault[] }) {
  const { words, counted, number } = useLanguage();
  const heading = skipped > 0 ? counted(words.skipped, skipped) : words.repaired;

  if (faults.length === 0) return skipped > 0 && <p className="note">{heading}</p>;

  return (
    <details className="note">
      <summary>{heading}</summary>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must be able to scroll it */}
      <ul tabIndex={0}>
        {faults.map(({ message, file, line }, at) => (
          <li key={at}>
            <small className="facts">
              {file && <span>{file}</span>}
              {line !== undefined && <span>{words.line(number(line))}</span>}
            </small>
            <bdi lang="en">{message}</bdi>
          </li>
        ))}
      </ul>
    </details>
  );
}
