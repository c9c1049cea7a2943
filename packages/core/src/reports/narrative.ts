import { approvalOf, mayHaveRun } from "../timeline/links.ts";
import { counted } from "../display/formats.ts";
import type { Masking } from "../display/masked-text.ts";
import { withoutMarkdown } from "../display/without-markdown.ts";
import { formatDuration } from "../display/duration.ts";
import type { ToolItem } from "../timeline/item.ts";
import { durationOf, isBlank, isLive } from "../timeline/progress.ts";
import type { ToolStatus } from "../timeline/tool.ts";
import type { Turn, TurnStatus } from "../timeline/turn.ts";
import { describeTool, type ToolOptions } from "../tools/describe-tool.ts";
import { tallyCalls } from "../tools/tally.ts";
import { englishPhrases, tallyPhrase, toolDeed, type PhraseLabels } from "../tools/tool-phrase.ts";
import { finalAnswerOf } from "../topics/describe-topic.ts";
import { bounded } from "./bounded.ts";

const QUOTE_LIMIT = 200;
/** How much is read to find that many characters of words, since a link may be mostly its address. */
const SOURCE_LIMIT = 2000;
const MOST_KINDS = 6;

const ENDINGS: Record<TurnStatus, string> = {
  running: "is still running",
  waiting: "is waiting for an answer or a result",
  completed: "completed",
  cancelled: "was cancelled",
  "max-iterations": "reached its limit of iterations",
  error: "ended with an error",
  "tool-denied": "ended on a denied call",
  "rate-limited": "hit a rate limit",
  timeout: "timed out",
  "max-tokens": "reached its token limit",
  refused: "ended in a refusal",
  interrupted: "was interrupted",
  unknown: "ended",
};

const SETBACKS: readonly (readonly [ToolStatus, one: string, many: string])[] = [
  ["failed", "failed", "failed"],
  ["denied", "was denied", "were denied"],
  ["cancelled", "was cancelled", "were cancelled"],
  ["interrupted", "was interrupted", "were interrupted"],
  ["awaiting-approval", "awaits approval", "await approval"],
  ["running", "is running", "are running"],
  ["pending", "has not begun", "have not begun"],
];

function listed(parts: readonly string[]): string {
  return parts.length > 1
    ? `${parts.slice(0, -1).join(", ")} and ${parts.at(-1)}`
    : (parts[0] ?? "");
}

/** The first sentences of a text, in quotation marks that end the sentence around them. */
function quoted(text: string, sentences: number, masking: Masking): string {
  // Masked twice: the marks may have split a secret, and taking them off may change one.
  const words = withoutMarkdown(bounded(text, SOURCE_LIMIT, masking));
  const all = bounded(words, QUOTE_LIMIT, masking)
    .replace(/\s+/g, " ")
    .split(/(?<=[.!?] |[。！？])/);
  const start = all.slice(0, sentences).join("").trim();
  return /[.!?…。！？]$/.test(start) ? `“${start}”` : `“${start}”.`;
}

type NarrativeOptions = ToolOptions & {
  /** `false` leaves out the duration and the counts of calls, for where they are shown beside it. */
  readonly withFigures?: boolean;
};

/** The tallies of what a turn's calls did, in a language. */
export function deedsOf(turn: Turn, options: ToolOptions, labels: PhraseLabels): string[] {
  const calls = turn.items.filter((item) => item.type === "tool");
  const { done } = tallyCalls(calls, (call) => describeTool(call, options));
  const deeds = done.map(({ tool, count }) => tallyPhrase(tool, count, labels));
  return deeds.length > MOST_KINDS ? [...deeds.slice(0, MOST_KINDS), "…"] : deeds;
}

function steps(calls: readonly ToolItem[], options: NarrativeOptions): string {
  if (calls.length === 0) return "The agent called no tools.";

  const { done, statuses } = tallyCalls(calls, (call) => describeTool(call, options));
  const deeds = done.map(({ tool, count }) => {
    const phrase = tallyPhrase(tool, count);
    const isName = tool.action === "other" && !tool.verb && !tool.words?.tally;
    return isName ? `used ${phrase}` : phrase.charAt(0).toLowerCase() + phrase.slice(1);
  });
  const shown = deeds.length > MOST_KINDS ? [...deeds.slice(0, MOST_KINDS), "more"] : deeds;

  const total = counted("# tool call")(calls.length);
  const setbacks = SETBACKS.filter(([status]) => statuses.has(status));
  const [first] = setbacks;
  const work = `The agent ${listed(shown)}`;
  if (!first) return `${work}.`;

  const [only] = calls;
  if (only && calls.length === 1) {
    if (done.length > 0) return `${work}, which ${first[1]}.`;
    const tool = describeTool(only, options);
    const deed = tool.verb && toolDeed(tool, englishPhrases);
    return `The agent's call to ${deed ?? (tool.label || "a tool")} ${first[1]}.`;
  }

  const counts = setbacks.map(([status, one, many], at) => {
    const count = statuses.get(status) ?? 0;
    if (options.withFigures === false) {
      const some = count === calls.length ? "its calls" : "some calls";
      return count === 1 ? `a call ${one}` : `${some} ${many}`;
    }
    const whole = at === 0 ? ` of its ${total}` : "";
    return counted(`#${whole} ${one}`, `#${whole} ${many}`)(count);
  });
  return `${done.length > 0 ? work : "The agent called tools"}; ${listed(counts)}.`;
}

function outcome(turn: Turn, { redact: masking, withFigures = true }: NarrativeOptions): string {
  const duration = withFigures && !isLive(turn.status) && durationOf(turn);
  const answer = finalAnswerOf(turn) ? " with an answer" : "";
  const time = duration ? ` after ${formatDuration(duration)}` : "";
  const ending = `The turn ${ENDINGS[turn.status] ?? "ended"}${answer}${time}`;

  const card = turn.items.filter((item) => item.type === "notice").findLast(({ reason }) => reason);
  return card && !isBlank(card.text) ? `${ending}: ${quoted(card.text, 1, masking)}` : `${ending}.`;
}

/** The goal, the steps and the outcome of a turn, in a few sentences. */
export function narrate(turn: Turn, options: NarrativeOptions): string {
  const request = turn.items
    .filter((item) => item.type === "user")
    .find(({ parentId, text }) => parentId === undefined && !isBlank(text));
  const calls = turn.items.filter((item) => item.type === "tool");

  const goal = request ? [`The user asked: ${quoted(request.text, 2, options.redact)}`] : [];
  const unsure = calls.filter((call) => mayHaveRun(call, approvalOf(call, turn))).length;
  const caution = unsure > 0 ? [`${counted("# allowed call")(unsure)} may have run.`] : [];
  return [...goal, steps(calls, options), ...caution, outcome(turn, options)].join(" ");
}
