import { TEST_COMMAND } from "./sample-project.ts";

// What the scripted model does. It ignores the request, and follows the tools' real results.

export type Result = {
  readonly tool: string;
  readonly outcome: "succeeded" | "failed" | "denied";
  readonly text: string;
};

export type Step = {
  readonly thought?: { readonly name: string; readonly text: string };
  readonly says?: string;
  readonly calls?: readonly (readonly [tool: string, input: object])[];
};

export const THOUGHTS = {
  explore: {
    name: "Tracing how totals are rounded",
    text: "A total that is a cent off usually means rounding in the wrong place. I'll see what the project holds, read the cart, and find every use of the rounding helper.",
  },
  test: {
    name: "Checking what the tests say",
    text: "I have seen how `total` uses `roundCents`. Before I change anything, the tests should show whether that is really wrong.",
  },
  fix: {
    name: "Rounding once, at the end",
    text: "Rounding each line lets the errors add up. The README says that a total is rounded once, so the sum has to come first.",
  },
  verify: {
    name: "Confirming the fix",
    text: "The edit is in. Another run will show that it fixes the total and breaks nothing else.",
  },
};

const RUN_TESTS = ["run_tests", { command: TEST_COMMAND }] as const;

const EXPLORE: Step = {
  thought: THOUGHTS.explore,
  calls: [
    ["list_files", {}],
    ["read_file", { path: "src/cart.js" }],
    ["search", { query: "roundCents" }],
  ],
};

const FIX: Step = {
  thought: THOUGHTS.fix,
  says: "A test fails, because each line is rounded before the lines are added.",
  calls: [
    [
      "edit_file",
      {
        path: "src/cart.js",
        old_string: "  return sum(lines.map(roundCents));",
        new_string: "  const exact = sum(lines);\n  return roundCents(exact);",
      },
    ],
  ],
};

const FIXED = `Each line was rounded before summing, so three items at \`$3.336\` came to **$10.02** instead of **$10.01**. The total is now rounded once:

\`\`\`js
const exact = sum(lines);
return roundCents(exact);
\`\`\``;

/** The next step, given the results since the user's last message. */
export function nextStep(results: readonly Result[]): Step {
  const last = results.at(-1);
  if (!last) return EXPLORE;

  const hasEdited = results.some(({ tool }) => tool === "edit_file");
  const { tool, outcome, text } = last;
  const lines = text.split("\n");

  if (outcome === "denied") return { says: `You denied \`${tool}\`, so I stopped there.` };
  if (outcome === "failed")
    return tool === "run_tests" && !hasEdited ? FIX : { says: `\`${tool}\` failed: ${lines[0]}` };

  if (tool === "edit_file") return { thought: THOUGHTS.verify, calls: [RUN_TESTS] };
  if (tool !== "run_tests") return { thought: THOUGHTS.test, calls: [RUN_TESTS] };
  return { says: `${hasEdited ? FIXED : "There is nothing to fix."}\n\nTests: ${lines.at(-1)}.` };
}
