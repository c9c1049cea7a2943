import { startTransition, useEffect, useRef, useState, type RefObject } from "react";
import type { ColouredLine } from "./highlight.tsx";

/** Code that scrolls past within this time is never highlighted. */
const FIRST_DELAY_MS = 30;
const PAUSE_MS = 300;
/** Code up to this many lines is coloured as it streams; longer code waits for a pause. */
const MAX_LIVE_LINES = 60;

const NONE: readonly ColouredLine[] = [];

function holdsSelection(element: Element | null): boolean {
  const selection = element?.ownerDocument.getSelection();
  if (!element || !selection || selection.isCollapsed) return false;
  return element.contains(selection.anchorNode) || element.contains(selection.focusNode);
}

/** The latest highlighting of `lines`, which may lag behind them: compare each line's `text`. */
export function useHighlight(
  lines: readonly string[],
  language: string | undefined,
  element: RefObject<Element | null>,
): readonly ColouredLine[] {
  const [result, setResult] = useState({ language, lines: NONE });
  const lastRun = useRef<number>(undefined);

  useEffect(() => {
    if (!language) return undefined;
    let current = true;

    async function run(name: string) {
      const { highlight } = await import("./highlight.tsx");
      if (!current) return;

      // Colouring replaces text nodes, and would take the selection with them.
      if (holdsSelection(element.current)) return runAfter(PAUSE_MS, name);

      lastRun.current = performance.now();
      const coloured = highlight(lines, name);
      startTransition(() => setResult({ language: name, lines: coloured }));
    }

    let timer: ReturnType<typeof setTimeout>;
    function runAfter(delay: number, name: string) {
      // If the highlighter cannot be loaded, the code stays readable without colour.
      timer = setTimeout(() => void run(name).catch(() => {}), delay);
    }

    const waited = lines.length > MAX_LIVE_LINES ? 0 : performance.now() - (lastRun.current ?? 0);
    runAfter(Math.max(FIRST_DELAY_MS, PAUSE_MS - waited), language);

    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [lines, language, element]);

  return result.language === language ? result.lines : NONE;
}
