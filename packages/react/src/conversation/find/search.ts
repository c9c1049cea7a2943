import type { TopicBlock, Turn } from "@stepfold/core";
import {
  jsonText,
  masked,
  outputText,
  redactValue,
  weakly,
  withoutTerminalCodes,
  type Masking,
} from "@stepfold/core/internal";
import { withoutStrayReasoning } from "../../headless/turns/shown-turn.ts";
import { placesOf, type Place } from "./places.ts";

/** One match: its place, and which occurrence in that place it is. */
export type Hit = Place & { readonly nth: number };

export type SearchOptions = {
  readonly redact: Masking;
  readonly hideReasoning?: boolean;
  readonly nameOf: (turnId: string, topic: TopicBlock) => string | undefined;
};

/** Matches the query as typed, in any case, with any run of white space for each of its own. */
export function patternOf(query: string): RegExp {
  const words = query.trim().split(/\s+/);
  return new RegExp(
    words.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("\\s+"),
    "giu",
  );
}

/** Close to what Markdown looks like once drawn, so that a phrase is found across its emphasis. */
function asDrawn(markdown: string): string {
  return markdown.replace(/\*\*|~~|`+|\[([^[\]\n]{1,200})\]\([^()\s]{1,2000}\)/g, "$1");
}

/** What else is shown of a step. It is found as a whole, since a row may show one value twice. */
function valuesOf(subject: Exclude<Place["subject"], readonly unknown[]>): unknown[] {
  switch (subject.type) {
    case "tool":
      return [
        subject.name,
        subject.title,
        subject.input,
        subject.error,
        outputText(subject.output) ?? subject.output,
      ];
    case "approval":
      return [
        subject.message,
        subject.input,
        subject.reason,
        ...(subject.questions ?? []).map(({ text }) => text),
      ];
    case "notice":
      return [subject.text, subject.details];
    case "plan":
      return [subject.markdown, ...subject.entries.map(({ text }) => text)];
    case "source":
      return [subject.title, subject.url, subject.quote];
    case "file":
      return [subject.name];
    case "custom":
      return [subject.name, subject.data];
    default:
      return [];
  }
}

/** JSON with its strings as they read, so that a quote or a line break in one can be found. */
function readable(value: unknown): string {
  if (typeof value === "string") return withoutTerminalCodes(value);
  return jsonText(value).replace(
    /\\(["\\])|\\[nrt]/g,
    (_, kept: string | undefined) => kept ?? " ",
  );
}

const readableOnce = weakly((value: object) => readable(value));

/** Gives a function that lists a turn's hits. Masked text is searched, so no secret can be probed. */
export function createSearch(query: string, { redact, hideReasoning, nameOf }: SearchOptions) {
  const pattern = patternOf(query);
  const count = (text: string) => text.match(pattern)?.length ?? 0;
  const has = (text: string) => text.search(pattern) !== -1;

  // Masking is the costly part, so it is done only where the plain text matches.
  function isIn(value: unknown): boolean {
    if (typeof value === "string")
      return has(readable(value)) && has(masked(readable(value), redact));
    if (typeof value !== "object" || !value) return value !== undefined && has(readable(value));
    return (
      has(readableOnce(value)) && (redact === false || has(readable(redactValue(value, redact))))
    );
  }

  function countIn({ subject, turnId }: Place): number {
    if (!("type" in subject)) {
      const text = hideReasoning
        ? ""
        : subject.map((item) => (item.type === "reasoning" ? item.text : "")).join("\n");
      return has(asDrawn(text)) ? count(asDrawn(masked(text, redact))) : 0;
    }
    if (subject.type === "text" || subject.type === "user") return count(asDrawn(subject.text));
    if (subject.type === "topic") return Number(has(nameOf(turnId, subject) ?? ""));
    return Number(valuesOf(subject).some(isIn));
  }

  return weakly((turn: Turn): readonly Hit[] =>
    placesOf(hideReasoning ? withoutStrayReasoning(turn) : turn).flatMap((place) =>
      Array.from({ length: countIn(place) }, (_, nth) => ({ ...place, nth })),
    ),
  );
}
