import type { HelpGroup } from "stepfold/core";

export const HELP: HelpGroup[] = [
  {
    title: "Writing",
    entries: [
      { key: "Enter", description: "Send" },
      { key: "Shift+Enter", description: "Break the line" },
      { key: "@", description: "Mention a file" },
    ],
  },
  {
    title: "Reading",
    entries: [
      { key: "↑ ↓", description: "Move between rows" },
      { key: "← →", description: "Close or open a row" },
    ],
  },
];
