import type { Decorator } from "@storybook/react-vite";
import { useLayoutEffect, useRef, useState, type ReactNode } from "react";

function OwnBox({ children }: { children: ReactNode }) {
  const box = useRef<HTMLDivElement>(null);
  const [height, setHeight] = useState(0);

  useLayoutEffect(() => {
    const measure = () => setHeight(box.current?.offsetHeight ?? 0);
    // A frame later, since a change of height here resizes what Storybook observes above it.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    if (box.current) observer.observe(box.current);
    measure();
    return () => observer.disconnect();
  }, []);

  return (
    <div style={{ contain: "layout", height }}>
      <div ref={box} style={{ position: "fixed", insetInline: 0 }}>
        {children}
      </div>
    </div>
  );
}

/**
 * A live conversation with no height scrolls its page to follow, which would carry the reader of a
 * docs page away. It leaves the page alone from inside a fixed box, so each story gets one.
 */
export const withOwnBox: Decorator = (Story, { viewMode }) =>
  viewMode === "docs" ? (
    <OwnBox>
      <Story />
    </OwnBox>
  ) : (
    <Story />
  );
