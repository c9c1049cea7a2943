import type { SetUp } from "./chat.ts";

/** No React and no Markdown: it appends to a text node, one element a line, and scrolls. */
export const floor: SetUp = (turns) => {
  const scroller = document.createElement("div");
  scroller.className = "scroller";
  scroller.style.cssText = "height: 100%; overflow: auto";

  const newLine = () => scroller.appendChild(document.createElement("div")).appendChild(new Text());
  let node = newLine();

  function append(delta: string): void {
    delta.split("\n").forEach((part, index) => {
      if (index > 0) node = newLine();
      node.appendData(part);
    });
    scroller.scrollTop = scroller.scrollHeight;
  }

  return {
    open(container) {
      container.append(scroller);
      const items = turns.flatMap((turn) => turn.items);
      append(items.flatMap((item) => ("text" in item ? item.text : [])).join("\n"));
    },
    append,
    close: () => scroller.remove(),
  };
};
