import type { ToolCall, ToolStatus } from "../timeline/tool.ts";
import type { ToolDescription } from "./describe-tool.ts";
import { synonymOf } from "./verbs.ts";
import { toolSentences, toolWords, type ToolWordTable, type Verbs } from "./wording.ts";

/** The part of a language's labels that a call is worded from. */
export type PhraseLabels = {
  readonly toolWords: ToolWordTable;
  readonly toolSentence: Readonly<Record<ToolStatus | "unrun", (verbs: Verbs) => string>>;
  readonly tool: { readonly unnamed: string };
};

export const englishPhrases: PhraseLabels = {
  toolWords,
  toolSentence: toolSentences,
  tool: { unnamed: "Unknown tool" },
};

const joined = (verb: string, object: string) => `${verb} ${object}`.trim();

/** A tool's verbs in a language and the words that follow them, where the language has any. */
function clauseOf(tool: ToolDescription, labels: PhraseLabels): [Verbs, string] | undefined {
  const { action, words, verb, object } = tool;
  if (words || action !== "other") return [words ?? labels.toolWords[action], ""];

  const { named } = labels.toolWords.other;
  if (!named || verb === undefined) return undefined;

  const synonym = synonymOf(verb);
  const verbs = named.verb(verb) ?? (synonym && labels.toolWords[synonym]);
  return verbs && [verbs, object ? named.object(object) : ""];
}

/**
 * A call's sentence up to its target: "Read", "Created invoice", "Failed to create invoice". A tool
 * with no known verb is its name alone once it has succeeded, and otherwise "Failed to call Weather".
 */
export function toolPhrase(
  tool: ToolDescription,
  status: ToolStatus | "unrun" | "returned",
  labels: PhraseLabels = englishPhrases,
): string {
  const name = tool.label || labels.tool.unnamed;
  if (status === "returned") return name;

  const sentence = labels.toolSentence[status] ?? labels.toolSentence.interrupted;
  const clause = clauseOf(tool, labels);
  if (clause) return joined(sentence(clause[0]), clause[1]);

  const { other } = labels.toolWords;
  return status === "succeeded" && other.named ? name : joined(sentence(other), name);
}

/** A call's status, as far as it may be claimed. */
export const statedAs = ({ status, isUnconfirmed }: ToolCall) =>
  status === "succeeded" && isUnconfirmed ? "returned" : status;

/** A call that was cancelled before it was allowed "did not run". Its request's receipt says why. */
export const phrasedAs = (call: ToolCall) =>
  call.status === "cancelled" && call.isUnrun ? "unrun" : statedAs(call);

/** What a call would do, as in "refund payment". Undefined where no verb is known. */
export function toolDeed(tool: ToolDescription, labels: PhraseLabels): string | undefined {
  const clause = clauseOf(tool, labels);
  return clause && joined(clause[0].base, clause[1]);
}

/** What several calls of one sort did: "Read 3 files", "Looked up order twice". */
export function tallyPhrase(
  tool: ToolDescription,
  count: number,
  labels: PhraseLabels = englishPhrases,
): string {
  const { named } = labels.toolWords.other;
  if (tool.words?.tally) return tool.words.tally(count);
  if (tool.action !== "other" || !named) return labels.toolWords[tool.action].tally(count);

  // A host's verb alone, such as "Checked", needs its target. A tally has none, so it names the tool.
  const phrase = toolPhrase({ ...tool, words: undefined }, "succeeded", labels);
  return count === 1 ? phrase : named.repeated(phrase, count);
}
