import { render } from "@testing-library/react";
import { StrictMode, type ReactNode } from "react";
import {
  defaultMarkdownLabels,
  MarkdownContext,
  type MarkdownContextValue,
  type MarkdownProps,
} from "../../headless/props/markdown-context.ts";
import { Markdown } from "../markdown.tsx";

export function inKit(context: Partial<MarkdownContextValue> = {}) {
  const value = { options: {}, labels: defaultMarkdownLabels, ...context };

  return function Wrapper({ children }: { children: ReactNode }) {
    return (
      <StrictMode>
        <MarkdownContext.Provider value={value}>
          <div className="sf">{children}</div>
        </MarkdownContext.Provider>
      </StrictMode>
    );
  };
}

/** Mounts a message, and gives its element and a way to change its text. */
export function show(
  text: string,
  props: Omit<MarkdownProps, "text"> = {},
  context?: Partial<MarkdownContextValue>,
) {
  const view = render(<Markdown text={text} {...props} />, { wrapper: inKit(context) });

  return {
    get root() {
      const root = view.container.querySelector<HTMLElement>(".sf-markdown");
      if (!root) throw new Error("No Markdown was rendered.");
      return root;
    },
    update: (next: string, streaming = false) =>
      view.rerender(<Markdown {...props} text={next} streaming={streaming} />),
    unmount: view.unmount,
  };
}

export function select(node: Node) {
  getSelection()?.selectAllChildren(node);
}
