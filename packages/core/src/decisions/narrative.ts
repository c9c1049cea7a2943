import { approvalOf, mayHaveRun } from "../approvals/links.ts";
import { counted } from "../display/formats.ts";
import type { Masking } from "../display/masked-text.ts";
import { formatDuration } from "../summary/duration.ts";
import type { ToolItem } from "../timeline/item.ts";
import { durationOf, isBlank, isLive } from "../timeline/progress.ts";
import type { ToolStatus } from "../timeline/tool.ts";
import type { Turn, TurnStatus } from "../timeline/turn.ts";
import { describeTool, type ToolOptions } from "../tools/describe-tool.ts";
import { tallyCalls } from "../tools/tally.ts";
import { tallyPhrase } from "../tools/tool-phrase.ts";
import { finalAnswerOf } from "../topics/describe-topic.ts";
import { bounded } from "./bounded.ts";

const QUOTE_LIMIT = 200;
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
  const all = bounded(text, QUOTE_LIMIT, masking)
    .replace(/\s+/g, " ")
    .split(/(?<=[.!?] |[。！？])/);
  const start = all.slice(0, sentences).join("").trim();
  return /[.!?…。！？]$/.test(start) ? `“${start}”` : `“${start}”.`;
}

function steps(calls: readonly ToolItem[], options: ToolOptions): string {
  if (calls.length === 0) return "The agent called no tools.";

  const { done, statuses } = tallyCalls(calls, (call) => describeTool(call, options));
  const deeds = done.map(({ tool, count }) => {
    const phrase = tallyPhrase(tool, count);
    const isName = tool.action === "other" && !tool.verb && !tool.words?.tally;
    return isName ? `used ${phrase}` : phrase.charAt(0).toLowerCase() + phrase.slice(1);
  });
  const shown = deeds.length > MOST_KINDS ? [...deeds.slice(0, MOST_KINDS), "more"] : deeds;

  const total = counted("# tool call")(calls.length);
  const isTold = done.length > 0;
  const work = `The agent ${isTold ? listed(shown) : `made ${total}`}`;

  const setbacks = SETBACKS.filter(([status]) => statuses.has(status));
  const [first] = setbacks;
  if (!first) return `${work}.`;
  if (calls.length === 1) return `${work}, which ${first[1]}.`;

  const counts = setbacks.map(([status, one, many], at) => {
    const whole = isTold && at === 0 ? ` of its ${total}` : "";
    return counted(`#${whole} ${one}`, `#${whole} ${many}`)(statuses.get(status) ?? 0);
  });
  return `${work}; ${listed(counts)}.`;
}

function outcome(turn: Turn, masking: Masking): string {
  const duration = isLive(turn.status) ? undefined : durationOf(turn);
  const answer = finalAnswerOf(turn) ? " with an answer" : "";
  const time = duration ? ` after ${formatDuration(duration)}` : "";
  const ending = `The turn ${ENDINGS[turn.status] ?? "ended"}${answer}${time}`;

  const card = turn.items.filter((item) => item.type === "notice").findLast(({ reason }) => reason);
  return card && !isBlank(card.text) ? `${ending}: ${quoted(card.text, 1, masking)}` : `${ending}.`;
}

/** The goal, the steps and the outcome of a turn, in a few sentences. */
export function narrate(turn: Turn, options: ToolOptions): string {
  const request = turn.items
    .filter((item) => item.type === "user")
    .find(({ parentId, text }) => parentId === undefined && !isBlank(text));
  const calls = turn.items.filter((item) => item.type === "tool");

  const goal = request ? [`The user asked: ${quoted(request.text, 2, options.redact)}`] : [];
  const unsure = calls.filter((call) => mayHaveRun(call, approvalOf(call, turn))).length;
  const caution = unsure > 0 ? [`${counted("# allowed call")(unsure)} may have run.`] : [];
  return [...goal, steps(calls, options), ...caution, outcome(turn, options.redact)].join(" ");
}
