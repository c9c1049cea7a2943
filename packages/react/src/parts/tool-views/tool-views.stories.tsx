import type { ToolCall } from "@stepfold/core";
import type { Meta, StoryObj } from "@storybook/react-vite";
import { fn, waitFor } from "storybook/test";
import { ApprovalCard, ToolRow } from "../../index.ts";
import { done, edit, envelope, paint, testRun, totalPatch } from "./testing/calls.ts";

const meta = {
  title: "Parts/Tool details",
  component: ToolRow,
  args: { defaultOpen: true },
} satisfies Meta<typeof ToolRow>;

export default meta;
type Story = StoryObj<typeof meta>;

/** Views load on demand, and accessibility is to be checked on the view itself. */
function of(call: ToolCall, loaded = ".sf-facts"): Story {
  return {
    args: { call },
    play: async ({ canvasElement }) => {
      await waitFor(
        () => {
          if (!canvasElement.querySelector(loaded)) throw new Error(`No ${loaded} yet`);
        },
        { timeout: 20_000 },
      );
    },
  };
}

const lines = (count: number, line: (at: number) => string) =>
  Array.from({ length: count }, (_, at) => line(at + 1)).join("\n");

export const Diff = of({
  ...edit,
  changes: [{ path: "src/cart/total.ts", patch: totalPatch }],
  approvalMethod: "user",
  durationMs: 84,
});

/** Old and new text may be any part of a file, so their lines have no numbers. */
export const DiffOfTexts = of(
  done("Edit", {
    file_path: "prices.yaml",
    old_string: lines(20, (at) => `item${at}: ${at}.00`),
    new_string: lines(20, (at) => `item${at}: ${at}.${at === 2 || at === 19 ? 50 : "00"}`),
  }),
);

export const SeveralFiles = of(done("apply_patch", envelope));

export const OnlyPaths = of({
  ...done("file_change", undefined),
  changes: [{ path: "src/cart/total.ts" }, { path: "src/cart/round.ts" }],
});

export const MalformedPatch: Story = {
  args: { call: done("apply_patch", "@@ -1,9 +1,9 @@\n-half\n+of a patch") },
};

export const DiffToApprove: Story = {
  ...of(
    {
      name: "Edit",
      status: "awaiting-approval",
      input: {
        file_path: "src/config.ts",
        old_string: 'const role = "user";',
        new_string: 'const role = "user\u202e";\nconst password = "correct-horse-42";',
        replace_all: true,
      },
    },
    "[data-sf=diff]",
  ),
  render: ({ call }) => <ApprovalCard call={call} onAnswer={fn()} />,
};

export const Terminal = of({
  ...done("Bash", { command: "npm test" }, testRun),
  status: "failed",
  exitCode: 1,
  risk: "low",
  approvalMethod: "auto",
  durationMs: 6900,
});

/** The end of the output stays in view as it grows. */
export const LiveTerminal = of({
  name: "Bash",
  status: "running",
  input: { command: "npm run build" },
  output: lines(900, (at) => `${paint(32, "✓")} compiled module ${paint(34, `part-${at}.ts`)}`),
});

export const File = of(
  done(
    "Read",
    { file_path: "src/cart/total.ts" },
    "    11→export function total(items: Item[]) {\n    12→  // Rounded once.\n    13→  return roundCents(sum(items));\n    14→}",
  ),
);

export const Xml = of(
  done("get_feed", { id: 7 }, '<feed lang="en">\n  <title>Releases</title>\n</feed>'),
  ".sf-code-keyword",
);

export const FileSearch = of(
  done(
    "Grep",
    { pattern: "roundCents" },
    "src/cart/total.ts:3:import { roundCents } from './round';\nsrc/cart/total.ts:14:  return roundCents(exact);\nsrc/cart/round.ts:1:export const roundCents = (amount) =>",
  ),
);

export const WebSearch = of(
  done("web_search", { query: "rounding money" }, [
    {
      url: "https://docs.example.com/rounding",
      title: "Round once, at the end",
      snippet: "Rounding each line lets the errors add up.",
    },
    { url: "https://blog.example.org/cents", title: "Keep money in whole cents" },
  ]),
);

export const Image: Story = {
  ...of(done("take_screenshot", { page: "/checkout" })),
  render: function Render(args) {
    const canvas = Object.assign(document.createElement("canvas"), { width: 320, height: 120 });
    const context = canvas.getContext("2d");
    if (context) context.fillStyle = "#7cb0ff";
    [40, 70, 55, 100].forEach((bar, at) => context?.fillRect(30 + at * 70, 120 - bar, 50, bar));

    const output = [{ type: "image", url: canvas.toDataURL() }];
    return <ToolRow {...args} call={{ ...args.call, output }} />;
  },
};

export const Todos = of(
  done("TodoWrite", {
    todos: [
      { content: "Reproduce the wrong total", status: "completed" },
      { content: "Round once, at the end", status: "in_progress" },
      { content: "Run the tests", status: "pending" },
    ],
  }),
);

export const Subagent = of(
  done(
    "Task",
    { description: "Find the rounding", prompt: "List every place that calls `roundCents`." },
    "It is called in **two** places:\n\n- `total.ts`, once for each line\n- `tax.ts`, on the sum",
  ),
);

/** The row names its target, and the diff grows, before the arguments are complete. */
export const ArrivingArguments = of({
  name: "Write",
  status: "pending",
  inputText:
    '{"file_path": "src/cart/round.ts", "content": "// Rounds to whole cents.\\nexport const round',
});
