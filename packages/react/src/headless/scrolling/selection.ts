import { listen } from "../rendering/listen.ts";

/** Some of the element's text is selected. */
export function hasSelection(element: Element): boolean {
  const selection = element.ownerDocument.getSelection();
  return !!selection && !selection.isCollapsed && selection.getRangeAt(0).intersectsNode(element);
}

/** Following pauses while text in `content` is selected, so that the text stays under the pointer. */
export function createSelectionPause(content: Element) {
  let isPaused = false;
  let isPressed = false;
  let isDismissed = false;

  return {
    /** The press that starts another selection clears the first, and must not end the pause. */
    check(): boolean {
      isPaused = !isDismissed && (hasSelection(content) || (isPaused && isPressed));
      return isPaused;
    },

    /** The user has asked for the latest, which outranks the selection that they have now. */
    dismiss(): void {
      isDismissed = true;
      isPaused = false;
    },

    /** Calls back when a pause begins or ends. Returns how to stop. */
    watch(onChange: () => void): () => void {
      const types = ["selectionchange", "pointerdown", "pointerup", "pointercancel", "contextmenu"];

      return listen(content.ownerDocument, types, ({ type }) => {
        if (type === "selectionchange") isDismissed = false;
        else isPressed = type === "pointerdown";
        if (isPaused !== this.check()) onChange();
      });
    },
  };
}
