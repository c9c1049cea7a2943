"use client";

/*
 * A browser sizes a table's columns from all its cells, each time one changes. So the rows of a long
 * table go in groups that are each laid out alone, to column widths estimated from the text.
 */
import type { Element } from "hast";
import {
  Children,
  cloneElement,
  isValidElement,
  memo,
  useContext,
  type ComponentProps,
  type CSSProperties,
  type ReactNode,
} from "react";
import type { ExtraProps } from "react-markdown";
import { childElements, inGroups, isParent, sameElements, type Parent } from "./elements.tsx";
import { MarkdownContext } from "../headless/props/markdown-context.ts";

const MAX_ROWS_SIZED_BY_BROWSER = 48;

/** Its rows, without the copying of `childElements` where they are already a plain list. */
function rowsIn(section: Parent | undefined): Parent[] {
  const children = section?.props.children;
  return Array.isArray(children) ? children.filter(isParent) : childElements(children);
}

function textLength(node: ReactNode): number {
  // East Asian characters and emoji are about twice as wide as others.
  if (typeof node === "string") return node.replace(/[\u2E80-\uD7FF\uFF00-\uFF60]/g, "xx").length;
  if (!isParent(node)) return 0;
  return Children.toArray(node.props.children).reduce<number>(
    (sum, one) => sum + textLength(one),
    0,
  );
}

/** In `ch`, padding included. Long text gets less than it needs, and wraps. */
function widthOf(cell: Parent): number {
  const length = textLength(cell);
  return 4 + Math.ceil(Math.min(length, 12 + length / 4, 30) / 2) * 2;
}

/** By a row's props: the widths that it and all the rows above it need. */
const widthsSoFar = new WeakMap<object, number[]>();

function columnWidths(rows: readonly Parent[]): number[] {
  const known = rows.findLastIndex(({ props }) => widthsSoFar.has(props));
  let widths = widthsSoFar.get(rows[known]?.props ?? {}) ?? [];

  for (const { props } of rows.slice(known + 1)) {
    const above = widths;
    widths = childElements(props.children).map((cell, at) =>
      Math.max(above[at] ?? 0, widthOf(cell)),
    );
    widthsSoFar.set(props, widths);
  }
  return widths;
}

type SectionProps = { section: Parent; rows: readonly Parent[]; widths: readonly number[] };

const total = (widths: readonly number[]) => widths.reduce((sum, width) => sum + width, 0);

/** A head or a group of rows. Its first row sets the widths of its columns. */
const Section = memo(
  function Section({ section, rows: [first, ...rest], widths }: SectionProps) {
    const cells = childElements(first?.props.children).map((cell, column) => {
      const width = widths[column];
      if (!width || !isValidElement<{ style?: CSSProperties }>(cell)) return cell;

      const style = { ...cell.props.style, width: `${(100 * width) / total(widths)}%` };
      return cloneElement(cell, { style });
    });
    return cloneElement(section, {}, first ? [cloneElement(first, {}, cells), ...rest] : []);
  },
  (before, after) =>
    sameElements(before.rows, after.rows) && String(before.widths) === String(after.widths),
);

/** Whether a table is as Markdown makes them. A plugin may have added a caption or a foot. */
export function hasHeadAndBody({ children }: Element): boolean {
  const tags = children.flatMap((child) => (child.type === "element" ? child.tagName : []));
  return /^thead(?:,tbody)?$/.test(String(tags));
}

export function Table({ node, children, ...props }: ComponentProps<"table"> & ExtraProps) {
  const { labels } = useContext(MarkdownContext);
  const usual = node !== undefined && hasHeadAndBody(node);
  const [head, body] = usual ? childElements(children) : [];
  const headRows = rowsIn(head);
  const rows = rowsIn(body);

  const long = rows.length > MAX_ROWS_SIZED_BY_BROWSER;
  const widths = long ? columnWidths([...headRows, ...rows]) : [];

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex, jsx-a11y/prefer-tag-over-role -- the keyboard must be able to scroll it
    <div className="sf-table" role="group" aria-label={labels.table} tabIndex={0} dir="auto">
      <table
        {...props}
        {...(long && { "data-long": "", style: { minWidth: `${total(widths)}ch` } })}
      >
        {head && <Section section={head} rows={headRows} widths={widths} />}
        {body &&
          inGroups(rows).map((group, at) => (
            <Section key={at} section={body} rows={group} widths={widths} />
          ))}
        {!usual && children}
      </table>
    </div>
  );
}
