import { useImperativeHandle, useState, type ReactNode, type Ref } from "react";
import { flushSync } from "react-dom";
import { createRoot, type Root } from "react-dom/client";
import type { Chat } from "./chat.ts";

/** A chat whose host keeps a list in React state, and replaces its last member on each delta. */
export function hosted<Member>(
  initial: readonly Member[],
  extend: (last: Member, delta: string) => Member,
  draw: (members: readonly Member[]) => ReactNode,
): Chat & { change(edit: (last: Member) => Member): void } {
  type Edit = (last: Member) => Member;
  type Change = (edit: Edit) => void;
  const handle: { current: Change | null } = { current: null };
  let root: Root | undefined;

  function edited(members: readonly Member[], edit: Edit): readonly Member[] {
    // Chromium's `with` takes 4 ms for 100,000 members, which would count as the kit's.
    const copy = members.slice();
    const last = members.at(-1);
    if (last !== undefined) copy[copy.length - 1] = edit(last);
    return copy;
  }

  function Host({ ref }: { ref: Ref<Change> }) {
    const [members, setMembers] = useState(initial);
    useImperativeHandle(ref, () => (edit) => setMembers((old) => edited(old, edit)), []);
    return draw(members);
  }

  const change: Change = (edit) => flushSync(() => handle.current?.(edit));

  return {
    change,
    open(container) {
      root = createRoot(container);
      root.render(<Host ref={handle} />);
    },
    append: (delta) => change((last) => extend(last, delta)),
    burst: (deltas) => deltas.forEach((delta) => handle.current?.((last) => extend(last, delta))),
    close: () => root?.unmount(),
  };
}
