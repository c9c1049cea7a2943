import { maskedLine, type Masking } from "../display/masked-text.ts";
import type { Item, ToolItem } from "../timeline/item.ts";
import { hasResult, isOpenCall } from "../timeline/progress.ts";
import type { ToolCall, ToolStatus } from "../timeline/tool.ts";
import { asFields } from "../timeline/values.ts";
import type { ToolDescription } from "../tools/describe-tool.ts";
import { phrasedAs, tallyPhrase, toolPhrase, type PhraseLabels } from "../tools/tool-phrase.ts";
import type { ToolAction } from "../tools/wording.ts";
import { describeTopic } from "./describe-topic.ts";
import { pointOf } from "./reasoning-point.ts";
import { shortTarget, thingsOf } from "./short-target.ts";

/** A run of a gist: the labels' own words, or what the agent wrote, as `code` or as `text`. */
export type GistPart = { readonly text: string; readonly style?: "code" | "text" };

/** The words that join a gist. */
export type GistWords = {
  /** Between two things, and between two clauses. */
  comma: string;
  /** After the things that are named: "and 2 more". */
  more: (count: number) => string;
  /** A verb as it reads after a comma: "Ran" becomes "ran". */
  continued: (verb: string) => string;
};

export type GistOptions = {
  readonly describe: (call: ToolCall) => ToolDescription;
  readonly labels: PhraseLabels & { readonly gist: GistWords; readonly separator: string };
  readonly redact?: Masking;
  /** No gist is made from reasoning. */
  readonly hideReasoning?: boolean;
  /** The topic has a name, so a title at the head of its reasoning is not said again. */
  readonly isNamed?: boolean;
  /** The calls all failed, and the words before the gist say so. A command then needs no verb. */
  readonly isOfFailures?: boolean;
};

/** Calls that share a verb, and each thing that they act on. */
type Clause = {
  readonly status: ToolStatus | "unrun" | "returned";
  readonly tool: ToolDescription;
  readonly things: Set<string>;
  count: number;
  /** Whether a call failed, and what the last such one acted on. */
  failed?: readonly string[];
};

/** What changes something tells more than what looks, and that more than bookkeeping. Default: 2. */
const RANKS: Partial<Record<ToolAction, number>> = {
  edit: 1,
  write: 1,
  delete: 1,
  move: 1,
  read: 3,
  search: 4,
  list: 4,
  check: 5,
  plan: 6,
  think: 6,
};
const BOOKKEEPING = 6;

const MAX_CLAUSES = 2;

/** A second thing is named only where the two are no longer than this. */
const THINGS_LENGTH = 48;

function clausesOf(calls: readonly ToolItem[], { describe }: GistOptions): Clause[] {
  const clauses = new Map<string, Clause>();

  for (const item of calls) {
    const tool = describe(item);
    // A command that failed did run, and the header counts the failure beside the gist.
    const ran =
      item.status === "failed" && tool.action === "execute" && tool.targetStyle === "code";
    const status = ran ? "succeeded" : phrasedAs(item);

    const hasOwnVerb = tool.words || tool.action === "other";
    const key = `${status} ${tool.action} ${hasOwnVerb ? item.name : ""}`;
    const clause = clauses.get(key) ?? { status, tool, things: new Set(), count: 0 };
    clauses.set(key, clause);

    clause.count++;
    if (item.status === "failed") clause.failed = thingsOf(tool);
    for (const thing of thingsOf(tool)) clause.things.add(thing);
  }
  return [...clauses.values()];
}

const rankOf = ({ tool, failed }: Clause) => (failed ? 0 : (RANKS[tool.action] ?? 2));

/** The clauses that tell most, in the order in which they happened. */
function mostTelling(clauses: readonly Clause[]): Clause[] {
  const changed = clauses.filter((each) => rankOf(each) === 1 && each.status === "succeeded");
  const isChanged = (thing: string) => changed.some(({ things }) => things.has(thing));
  const isImplied = ({ tool, things }: Clause) =>
    tool.action === "read" && things.size > 0 && [...things].every(isChanged);

  const best = clauses
    .filter((clause) => !isImplied(clause))
    .toSorted((a, b) => rankOf(a) - rankOf(b))
    .filter(
      (clause, place) => place === 0 || (place < MAX_CLAUSES && rankOf(clause) < BOOKKEEPING),
    );
  return clauses.filter((clause) => best.includes(clause));
}

function worded(clause: Clause, place: number, isAlone: boolean, options: GistOptions): GistPart[] {
  const { status, tool, things, count } = clause;
  const { comma, more, continued } = options.labels.gist;
  const lead = (verb: string) => (place === 0 ? verb : comma + continued(verb));

  const isCounted =
    !options.isOfFailures && (tool.words?.tally || (things.size === 0 && count > 1));
  if (status === "succeeded" && isCounted) {
    const total = (tool.targetStyle === "path" && things.size) || count;
    return [{ text: lead(tallyPhrase(tool, total, options.labels)) }];
  }

  const [one, two] = new Set([...(clause.failed ?? []), ...things]);
  const verb = lead(toolPhrase(tool, status, options.labels));
  if (one === undefined) return [{ text: verb }];

  const style = tool.targetStyle === "text" ? "text" : "code";
  const first = shortTarget(one, tool);
  const second =
    two !== undefined && isAlone && !first.includes(",") ? shortTarget(two, tool) : first;
  const namesTwo = second !== first && first.length + second.length <= THINGS_LENGTH;
  const left = things.size - (namesTwo ? 2 : 1);

  const isBare = options.isOfFailures && status === "succeeded";
  const parts: GistPart[] = [{ text: isBare ? lead("") : `${verb} ` }, { text: first, style }];
  if (namesTwo) parts.push({ text: comma }, { text: second, style });
  if (left > 0) parts.push({ text: ` ${more(left)}` });
  return parts;
}

/** Commands that are too long to show, in the words that the agent gave each of them. */
function purposesOf(calls: readonly ToolItem[], options: GistOptions): GistPart[] | undefined {
  const { describe, redact, labels } = options;
  const purposes = new Set<string>();
  let isCut = false;

  const failed = calls.filter(({ status }) => status === "failed");
  for (const call of [...failed, ...calls]) {
    const tool = describe(call);
    const purpose = asFields(call.input)["description"];
    const isCommand = tool.action === "execute" && !tool.words && hasResult(call.status);
    if (!isCommand || typeof purpose !== "string" || !purpose.trim()) return undefined;

    purposes.add(purpose);
    isCut ||= shortTarget(tool.target, tool).endsWith("…");
  }
  if (!isCut) return undefined;

  const told = [...purposes].slice(0, MAX_CLAUSES).map((each) => maskedLine(each, redact));
  const left = purposes.size - told.length;
  return [
    { text: told.join(labels.separator), style: "text" },
    ...(left > 0 ? [{ text: labels.separator + labels.gist.more(left) }] : []),
  ];
}

/**
 * What a topic did and to what, or the point of its reasoning where it has no calls. It is masked.
 * It is made from what is complete, so text that is still streaming never changes it.
 */
export function gistOf(items: readonly Item[], options: GistOptions): readonly GistPart[] {
  const { calls, reasoning } = describeTopic(items);

  if (calls.length === 0) {
    const [first] = reasoning;
    if (!first || first.streaming || options.hideReasoning) return [];
    const text = pointOf(first.text, options.redact, !!options.isNamed);
    return text ? [{ text, style: "text" }] : [];
  }

  const ended = calls.filter(({ status }) => !isOpenCall(status));
  const told = ended.length > 0 ? ended : calls;
  return (
    purposesOf(told, options) ??
    mostTelling(clausesOf(told, options)).flatMap((clause, place, all) =>
      worded(clause, place, all.length === 1, options),
    )
  );
}
