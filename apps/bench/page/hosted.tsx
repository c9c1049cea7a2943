import { useImperativeHandle, useState, type ReactNode, type Ref } from "react";
import { flushSync } from "react-dom";
import { createRoot, type Root } from "react-dom/client";
import type { Chat } from "./chat.ts";

/** A chat whose host keeps a list in React state, and replaces its last member on each delta. */
export function hosted<Member>(
  initial: readonly Member[],
  extend: (last: Member, delta: string) => Member,
  draw: (members: readonly Member[]) => ReactNode,
): Chat {
  type Append = (delta: string) => void;
  const handle: { current: Append | null } = { current: null };
  let root: Root | undefined;

  function extended(members: readonly Member[], delta: string): readonly Member[] {
    const last = members.at(-1);
    return last === undefined ? members : members.with(-1, extend(last, delta));
  }

  function Host({ ref }: { ref: Ref<Append> }) {
    const [members, setMembers] = useState(initial);
    useImperativeHandle(ref, () => (delta) => setMembers((old) => extended(old, delta)), []);
    return draw(members);
  }

  return {
    open(container) {
      root = createRoot(container);
      root.render(<Host ref={handle} />);
    },
    append: (delta) => flushSync(() => handle.current?.(delta)),
    burst: (deltas) => deltas.forEach((delta) => handle.current?.(delta)),
    close: () => root?.unmount(),
  };
}
