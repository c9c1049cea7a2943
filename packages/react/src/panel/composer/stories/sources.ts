import type { CompletionSource, SlashCommand } from "../../../index.ts";

export const commands: SlashCommand[] = [
  { name: "review", description: "Review the changes on this branch" },
  { name: "compact", description: "Summarise the conversation so far" },
  { name: "time", description: "Runs in the page", run: () => new Date().toLocaleTimeString() },
];

const FILES = ["src/cart/total.ts", "src/cart/money.ts", "src/cart/total.test.ts", "README.md"];

/** Answers late, as a server would. */
export const mention: CompletionSource = async (query) => {
  await new Promise((resolve) => setTimeout(resolve, 120));
  return FILES.filter((path) => path.includes(query)).map((value) => ({ value }));
};
