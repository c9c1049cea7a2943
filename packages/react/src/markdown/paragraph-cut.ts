import type { Paragraph, Root } from "mdast";
import { endsInFormula } from "./formulas.ts";
import { hasEndlessWord } from "./plain-text.tsx";
import { endOf, isLiteral, lineStart, startOf } from "./syntax-tree.ts";

/** The last space or full stop that has a letter after it, with which only a paragraph can begin. */
const LAST_GAP = /^[^]*(?:[^\s\\]( )|。)(?=\p{L})/u;
/** Text that a later mark could still turn into emphasis, code, a link or a tag. */
const MAY_OPEN = /`|(?:\*|~~|(?<![\p{L}\d])_)(?! )|<[^\s\d=]|\[(?![^[\]]*\](?!\())/u;

/** `node` is the parse of all before `offset`, and `seam` the space at its end that a parse drops. */
type Cut = { offset: number; seam: string; node: Paragraph };

/** Where one growing paragraph can be cut: between two words, with no inline syntax left open. */
export function paragraphCut(
  source: string,
  parse: (source: string) => Root,
  mayStepBack = true,
): Cut | undefined {
  const [start, seam = ""] = LAST_GAP.exec(source) ?? [];
  // A line with a bar may yet become the header of a table.
  if (!start || start.includes("|", lineStart(start, start.length))) return undefined;
  if (/^\s*(?:>|[-*+] |\d+[.)] )/.test(start) || endsInFormula(start) || hasEndlessWord(start))
    return undefined;

  const [node, other] = parse(start).children;
  if (other || node?.type !== "paragraph" || node.children.some(isLiteral)) return undefined;

  const text = node.children.map((child) =>
    child.type === "text" ? child.value : ".".repeat(endOf(child) - startOf(child)),
  );
  const open = (text.join("") + seam).search(MAY_OPEN);
  if (open < 0) return { offset: start.length, seam, node };

  // The last gap was inside something such as a link's label, so the one before that may do.
  return mayStepBack ? paragraphCut(start.slice(0, open), parse, false) : undefined;
}
