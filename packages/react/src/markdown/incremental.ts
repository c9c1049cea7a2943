/*
 * A message is three parts: sections that are final, the final rows of the block that is still
 * growing, and the rest. Only the rest is parsed again. The parser itself says where blocks begin, so
 * a plugin's syntax is never cut in two, and is asked only about lines whose kind is certain.
 *
 * What is final keeps its React elements, which React then skips. Every block is keyed by its place,
 * so it keeps its DOM nodes when it moves from one part to another, or is parsed again.
 */
import type { RootContent } from "mdast";
import { cloneElement } from "react";
import { decidedLength, isLoose, splitBlock, startsAfresh } from "./cuts.ts";
import { onOwnLines, type Parent } from "./elements.tsx";
import { inLineGroups } from "./line-groups.tsx";
import { parseLiveEnd } from "./live-end.ts";
import { createLongBlock } from "./long-block.ts";
import type { Parse } from "./parse.ts";
import type { Block, Render } from "./render.ts";
import { addRows, hasRows, withRows } from "./rows.ts";
import {
  definitionsIn,
  endsInLiteral,
  lineStart,
  startOf,
  type Definitions,
} from "./syntax-tree.ts";

export type Pipeline = {
  parse: Parse;
  render: Render;
  /** A plugin may need the whole text, to number headings for instance. */
  hasPlugins: boolean;
};

/** Blocks that are final: `elements[first]` and the `count - 1` after it. */
type Section = { source: string; first: number; count: number };

/** What is final of a fence (`code`), or of a list or table (`shell`, `rows`). */
type Growing = { head: string; code: string; loose: boolean; shell?: Block; rows: Parent[] };

type Progress = {
  /** The text whose block structure has been looked at. */
  decided: string;
  /** Where the sections end. */
  sectionsEnd: number;
  /** Where the rest begins: after the sections, and after what is final of a growing block. */
  offset: number;
  sections: Section[];
  elements: Parent[];
  footnotes: Parent[];
  definitions: Definitions;
  growing?: Growing | undefined;
  /** A guard refused the last block of the decided text, so seeking a cut in it would only cost parses. */
  isRefused?: boolean;
};

const fresh = (): Progress => ({
  decided: "",
  sectionsEnd: 0,
  offset: 0,
  sections: [],
  elements: [],
  footnotes: [],
  definitions: [],
});

// V8 compares whole strings many times faster than `startsWith` does.
// oxlint-disable-next-line unicorn/prefer-string-starts-ends-with
const beginsWith = (text: string, start: string) => text.slice(0, start.length) === start;

/** Gives blocks their keys, and the first of them the rows that it already has. */
function place(blocks: readonly Block[], first: number, growing?: Growing): Parent[] {
  return blocks.map((block, index) => {
    const { shell = block, rows = [] } = (index === 0 && growing) || {};
    const whole = hasRows(block)
      ? withRows(shell, addRows(shell, rows, block))
      : inLineGroups(block);
    return cloneElement(whole, { key: first + index });
  });
}

const placeFootnotes = (blocks: readonly Block[]) =>
  blocks.map(({ element }) => cloneElement(element, { key: "footnotes" }));

function mentioned(definitions: Definitions, source: string): Definitions {
  if (definitions.length === 0 || !source.includes("]")) return [];
  const text = source.toLowerCase().replace(/\s+/g, " ");
  return definitions.filter(({ identifier }) => text.includes(`${identifier}]`));
}

/** Renders one message again and again as it grows. Any other change of text starts it over. */
export function createIncremental({ parse, render, hasPlugins }: Pipeline) {
  let done = fresh();
  let previousText = "";

  /** Footnotes are numbered across the message, so only `relink` resolves them. */
  const linksFor = (source: string) =>
    mentioned(done.definitions, source).filter(({ type }) => type === "definition");

  const restOf = (text: string) => (done.growing?.head ?? "") + text.slice(done.offset);
  const parseRest = (source: string) => parse(source, linksFor(source));
  const longBlock = createLongBlock({ parse: parseRest, render: renderRest }, !hasPlugins);

  /** Renders blocks from the rest, of which the first continues the growing block. */
  function renderRest(nodes: readonly RootContent[], source: string): Block[] {
    const [first] = nodes;
    const { growing } = done;

    if (growing && first?.type === "code") first.value = growing.code + first.value;
    if (growing && first?.type === "list") {
      first.spread = growing.loose;
      for (const item of first.children) item.spread = false;
    }
    return render([...linksFor(source), ...nodes], source).blocks;
  }

  /** A blank line late in a list makes paragraphs of all its items, the final ones too. */
  function parseRestForGood(text: string): { source: string; nodes: RootContent[] } {
    const source = restOf(text);
    const nodes = parseRest(source).children;

    if (done.growing?.loose === false && nodes[0]?.type === "list" && isLoose(nodes[0])) {
      done.growing = undefined;
      done.offset = done.sectionsEnd;
      return parseRestForGood(text);
    }
    return { source, nodes };
  }

  /** Renders again the sections that the newest one changes by defining or citing something. */
  function relink(added: Definitions, newest: string) {
    const notes =
      newest.includes("[^") && done.definitions.some(({ type }) => type === "footnoteDefinition");
    if (added.length === 0 && !notes) return;

    const cites = ({ source }: Section) => source.includes("[^");
    const changed = done.sections.filter(({ source }) => mentioned(added, source).length > 0);
    const withNotes = notes || changed.some(cites);
    const stale = done.sections.filter((one) => changed.includes(one) || (withNotes && cites(one)));

    const nodes = stale.flatMap(({ source }) => parse(source, done.definitions).children);
    const links = done.definitions.filter(({ type }) => type === "definition");
    const { blocks, footnotes } = render([...links, ...nodes], "");

    for (const { first, count } of stale) {
      const elements = place(blocks.splice(0, count), first);
      done.elements.splice(first, elements.length, ...elements);
    }
    if (withNotes) done.footnotes = placeFootnotes(footnotes);
  }

  function finishSection(nodes: readonly RootContent[], source: string, end: number) {
    const added = definitionsIn(nodes);
    const first = done.elements.length;
    const elements = place(renderRest(nodes, source), first, done.growing);
    const text = done.decided.slice(done.sectionsEnd, end);

    done.sections.push({ source: text, first, count: elements.length });
    for (const element of elements) done.elements.push(element);
    done.definitions = [...done.definitions, ...added];
    done.growing = undefined;
    done.offset = done.sectionsEnd = end;
    relink(added, text);
  }

  /** Freezes what it can of the last block. `shift` turns an offset in `source` into one in the text. */
  function finishRows(node: RootContent, source: string, shift: number) {
    const split = splitBlock(node, source);
    if (!split || definitionsIn([node]).length > 0) return;

    const part = split.done;
    const loose = part.type === "list" && isLoose(part);
    const growing = done.growing ?? { head: split.head, code: "", loose, rows: [] };

    if (part.type === "code") {
      growing.code += part.value;
    } else {
      const [block, ...others] = renderRest([part], source);
      // A plugin made something else of it, which can only be rendered whole.
      if (!block || !hasRows(block) || others.length > 0) return;
      growing.shell ??= block;
      growing.rows = addRows(growing.shell, growing.rows, block);
    }

    done.growing = growing;
    done.offset = split.offset + shift;
  }

  function settle(text: string) {
    done.decided = text;
    const { source, nodes } = parseRestForGood(text);
    const shift = text.length - source.length;

    const cut = nodes.findLastIndex((node, index) => {
      const previous = nodes[index - 1];
      return previous !== undefined && startsAfresh(node, previous, source);
    });
    const [next, ...after] = nodes.slice(Math.max(cut, 0));
    if (!next) return;
    done.isRefused = endsInLiteral(after.at(-1) ?? next);

    if (cut > 0)
      finishSection(nodes.slice(0, cut), source, lineStart(source, startOf(next)) + shift);
    if (after.length === 0) finishRows(next, source, shift);
  }

  function withRest(blocks: readonly Block[]): Parent[] {
    const rest = place(blocks, done.elements.length, done.growing);
    return [...done.elements, ...rest, ...done.footnotes];
  }

  function renderLong(text: string): Parent[] | undefined {
    const block = longBlock.draw(restOf(text));
    return block && withRest([block]);
  }

  function renderLive(text: string): Parent[] {
    const source = restOf(text);
    if (!done.isRefused) longBlock.advance(source);
    return (
      renderLong(text) ?? withRest(renderRest(parseLiveEnd(source, parseRest).children, source))
    );
  }

  function renderFinished(text: string): Parent[] {
    if (done.offset > 0 && !hasPlugins && done.definitions.length === 0) {
      const { source, nodes } = parseRestForGood(text);
      if (definitionsIn(nodes).length === 0) return withRest(renderRest(nodes, source));
    }

    const { blocks, footnotes } = render(parse(text, []).children, text);
    return [...place(blocks, 0), ...placeFootnotes(footnotes)];
  }

  return (text: string, streaming: boolean) => {
    if (!beginsWith(text, done.decided)) done = fresh();

    const continues = beginsWith(text, previousText);
    // A host that does not say it is streaming still gets the saving.
    const grew = continues && previousText && text.length > previousText.length;
    previousText = text;
    if (!continues || !streaming) longBlock.forget();

    try {
      // While the text ends in the same long block, no other block can have become final.
      const long = renderLong(text);
      if (long) {
        longBlock.advance(restOf(text));
        return onOwnLines(long);
      }

      const { offset } = done;
      const end = decidedLength(text);
      if ((streaming || grew) && end > done.decided.length) settle(text.slice(0, end));
      if (done.offset !== offset) longBlock.forget();
      return onOwnLines(streaming ? renderLive(text) : renderFinished(text));
    } catch (error) {
      done = fresh();
      longBlock.forget();
      throw error;
    }
  };
}
