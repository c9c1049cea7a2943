import type { Item, RedactOptions, Turn } from "@stepfold/core";
import { sharedTurn, withVisibleControls } from "@stepfold/core/internal";
import { folded, textOf } from "./item-text.ts";
import type { Entry, Library } from "./library.ts";
import { createBreaks } from "./pacing.ts";
import { maskingOf } from "./secrets.ts";
import { mayHold } from "./sieve.ts";

/** One request searches for about so long, and says where to go on. */
const BATCH_MS = 150;

const BEFORE = 30;
const AFTER = 110;

/** The words around a match, and the match between them. */
type Excerpt = readonly [before: string, match: string, after: string];

type Hit = { readonly id: string; readonly excerpt?: Excerpt };

type Term = { readonly text: string; readonly pattern: RegExp };

/** Each word, or each phrase in quotation marks. Any white space stands for any other. */
function termsOf(query: string): Term[] {
  return [...folded(query).matchAll(/["“„]([^"“”]*)["“”]?|\S+/g)].flatMap(([word, phrase]) => {
    const text = (phrase ?? word).trim();
    const source = text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&").replace(/\s+/g, "\\s+");
    return text ? { text, pattern: new RegExp(source, "iu") } : [];
  });
}

function excerptOf(text: string, { pattern }: Term): Excerpt | undefined {
  // Folding may change a text's length, so the match is looked for in the text itself first.
  const found = pattern.exec(text.normalize()) ?? pattern.exec(folded(text));
  if (!found) return undefined;

  const { input, index, 0: match } = found;
  const end = index + match.length;
  const line = (part: string) =>
    withVisibleControls(part.replace(/\s+/g, " ").replace(/\p{Cs}/gu, ""));

  return [
    (index > BEFORE ? "…" : "") + line(input.slice(Math.max(0, index - BEFORE), index)),
    line(match),
    line(input.slice(end, end + AFTER)),
  ];
}

/** Only what the page would show counts, or a search could spell out a secret or hidden reasoning. */
async function excerptIn(turns: readonly Turn[], terms: readonly Term[], reasoning: boolean) {
  const pause = createBreaks();
  const missing = new Set(terms);
  let redact: RedactOptions | undefined;
  let excerpt: Excerpt | undefined;

  async function shownText(turn: Turn, item: Item): Promise<string> {
    redact ??= await maskingOf(turns);
    const { items } = sharedTurn({ ...turn, items: [item] }, { reasoning: true, redact });
    return items.map(textOf).join("\n");
  }

  for (const turn of turns) {
    for (const item of sharedTurn(turn, { reasoning, redact: false }).items) {
      await pause();
      const raw = folded(textOf(item));
      const likely = [...missing].filter(({ pattern }) => pattern.test(raw));
      const text = likely.length > 0 ? await shownText(turn, item) : "";

      for (const term of likely) {
        const found = excerptOf(text, term);
        if (found) missing.delete(term);
        excerpt ??= found;
      }
      if (missing.size === 0) return excerpt;
    }
  }
  return undefined;
}

async function hitIn(entry: Entry, all: readonly Term[], reasoning: boolean): Promise<Hit[]> {
  const { id, row, thread } = entry;
  if (!row) return [];

  const heading = folded([row.name, row.title, row.project].join("\n"));
  const terms = all.filter(({ pattern }) => !pattern.test(heading));
  if (terms.length === 0) return [{ id }];
  if (!terms.every(({ text }) => !entry.sieve || mayHold(entry.sieve, text))) return [];

  const { reading } = await thread.look(false);
  const excerpt = await excerptIn(reading.allTurns, terms, reasoning);
  return excerpt ? [{ id, excerpt }] : [];
}

/** The next sessions, from the place `from` on, that hold every term. The search is over once `next` is `total`. */
export async function search(library: Library, query: string, from: number, reasoning: boolean) {
  const terms = termsOf(query);
  const until = performance.now() + BATCH_MS;
  const hits: Hit[] = [];
  let next = from;

  for (const entry of library.newestFirst.slice(from)) {
    await library.summarise(entry);
    hits.push(...(await hitIn(entry, terms, reasoning)));
    next++;
    if (performance.now() > until) break;
  }
  return { hits, next, total: library.newestFirst.length };
}
