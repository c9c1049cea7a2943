"use client";

import { isValidElement, memo, type ReactNode } from "react";

type Props = Readonly<Record<string, unknown>>;

function sameProps(before: Props, after: Props): boolean {
  const keys = Object.keys(after);
  return (
    keys.length === Object.keys(before).length &&
    keys.every((key) => before[key] === after[key] || sameElement(before[key], after[key]))
  );
}

function sameElement(before: unknown, after: unknown): boolean {
  if (!isValidElement<Props>(before) || !isValidElement<Props>(after)) return false;
  return (
    before.type === after.type && before.key === after.key && sameProps(before.props, after.props)
  );
}

type MemberProps = {
  id: string;
  /** Its place, in a list that is not drawn whole. */
  index: number | undefined;
  className: string | undefined;
  children: ReactNode;
};

/** Holds one member of a list. A change to another member costs it no more than a comparison. */
export const MemberBox = memo(function MemberBox({ id, index, className, children }: MemberProps) {
  return (
    <div className={`sf-member ${className ?? ""}`.trim()} data-member={id} data-index={index}>
      {children}
    </div>
  );
}, sameProps);
