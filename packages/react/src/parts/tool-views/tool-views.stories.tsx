import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn, waitFor } from "storybook/test";
import { ApprovalCard, ToolRow } from "../../index.ts";
import { envelope, paint, testRun, totalPatch } from "./testing/calls.ts";

/** What an opened row shows. The view is chosen by the tool's kind and by the shape of its result. */
const meta = {
  title: "Parts/Tool details",
  component: ToolRow,
  // Its stories only wait, so a page of them can play them all.
  parameters: { docs: { story: { autoplay: true } } },
} satisfies Meta<typeof ToolRow>;

export default meta;
type Story = StoryObj<typeof meta>;

/** Views load on demand, and accessibility is to be checked on the view itself. */
function loaded(selector = ".sf-facts") {
  return ({ canvasElement }: { canvasElement: HTMLElement }) =>
    waitFor(() => expect(canvasElement.querySelector(selector)).not.toBeNull(), {
      timeout: 20_000,
    });
}

const lines = (count: number, line: (at: number) => string) =>
  Array.from({ length: count }, (_, at) => line(at + 1)).join("\n");

export const Diff: Story = {
  args: {
    call: {
      name: "Edit",
      status: "succeeded",
      input: { file_path: "src/cart/total.ts" },
      changes: [{ path: "src/cart/total.ts", patch: totalPatch }],
      approvalMethod: "user",
      durationMs: 84,
    },
    defaultOpen: true,
  },
  play: loaded(),
};

/** Old and new text may be any part of a file, so their lines have no numbers. */
export const DiffOfTexts: Story = {
  args: {
    call: {
      name: "Edit",
      status: "succeeded",
      input: {
        file_path: "prices.yaml",
        old_string: lines(20, (at) => `item${at}: ${at}.00`),
        new_string: lines(20, (at) => `item${at}: ${at}.${at === 2 || at === 19 ? 50 : "00"}`),
      },
    },
    defaultOpen: true,
  },
  play: loaded(),
};

export const SeveralFiles: Story = {
  args: { call: { name: "apply_patch", status: "succeeded", input: envelope }, defaultOpen: true },
  play: loaded(),
};

export const OnlyPaths: Story = {
  args: {
    call: {
      name: "file_change",
      status: "succeeded",
      changes: [{ path: "src/cart/total.ts" }, { path: "src/cart/round.ts" }],
    },
    defaultOpen: true,
  },
  play: loaded(),
};

export const MalformedPatch: Story = {
  args: {
    call: {
      name: "apply_patch",
      status: "succeeded",
      input: "@@ -1,9 +1,9 @@\n-half\n+of a patch",
    },
    defaultOpen: true,
  },
};

export const DiffToApprove: StoryObj<typeof ApprovalCard> = {
  args: {
    onAnswer: fn(),
    call: {
      name: "Edit",
      status: "awaiting-approval",
      input: {
        file_path: "src/config.ts",
        old_string: 'const role = "user";',
        new_string: 'const role = "user\u202e";\nconst password = "correct-horse-42";',
        replace_all: true,
      },
    },
  },
  render: (args) => <ApprovalCard {...args} />,
  play: loaded("[data-sf=diff]"),
};

export const Terminal: Story = {
  args: {
    call: {
      name: "Bash",
      input: { command: "npm test" },
      output: testRun,
      status: "failed",
      exitCode: 1,
      risk: "low",
      approvalMethod: "auto",
      durationMs: 6900,
    },
    defaultOpen: true,
  },
  play: loaded(),
};

/** The end of the output stays in view as it grows. */
export const LiveTerminal: Story = {
  args: {
    call: {
      name: "Bash",
      status: "running",
      input: { command: "npm run build" },
      output: lines(900, (at) => `${paint(32, "✓")} compiled module ${paint(34, `part-${at}.ts`)}`),
    },
    defaultOpen: true,
  },
  play: loaded(),
};

export const File: Story = {
  args: {
    call: {
      name: "Read",
      status: "succeeded",
      input: { file_path: "src/cart/total.ts" },
      output:
        "    11→export function total(items: Item[]) {\n    12→  // Rounded once.\n    13→  return roundCents(sum(items));\n    14→}",
    },
    defaultOpen: true,
  },
  play: loaded(),
};

export const Xml: Story = {
  args: {
    call: {
      name: "get_feed",
      status: "succeeded",
      input: { id: 7 },
      output: '<feed lang="en">\n  <title>Releases</title>\n</feed>',
    },
    defaultOpen: true,
  },
  play: loaded(".sf-code-keyword"),
};

export const FileSearch: Story = {
  args: {
    call: {
      name: "Grep",
      status: "succeeded",
      input: { pattern: "roundCents" },
      output:
        "src/cart/total.ts:3:import { roundCents } from './round';\nsrc/cart/total.ts:14:  return roundCents(exact);\nsrc/cart/round.ts:1:export const roundCents: Story = (amount) =>",
    },
    defaultOpen: true,
  },
  play: loaded(),
};

export const WebSearch: Story = {
  args: {
    call: {
      name: "web_search",
      status: "succeeded",
      input: { query: "rounding money" },
      output: [
        {
          url: "https://docs.example.com/rounding",
          title: "Round once, at the end",
          snippet: "Rounding each line lets the errors add up.",
        },
        { url: "https://blog.example.org/cents", title: "Keep money in whole cents" },
      ],
    },
    defaultOpen: true,
  },
  play: loaded(),
};

function screenshot(): string {
  const canvas = Object.assign(document.createElement("canvas"), { width: 320, height: 120 });
  const context = canvas.getContext("2d");
  if (context) context.fillStyle = "#7cb0ff";
  [40, 70, 55, 100].forEach((bar, at) => context?.fillRect(30 + at * 70, 120 - bar, 50, bar));
  return canvas.toDataURL();
}

export const Image: Story = {
  args: {
    call: {
      name: "take_screenshot",
      status: "succeeded",
      input: { page: "/checkout" },
      output: [{ type: "image", url: screenshot() }],
    },
    defaultOpen: true,
  },
  play: loaded(),
};

export const Todos: Story = {
  args: {
    call: {
      name: "TodoWrite",
      status: "succeeded",
      input: {
        todos: [
          { content: "Reproduce the wrong total", status: "completed" },
          { content: "Round once, at the end", status: "in_progress" },
          { content: "Run the tests", status: "pending" },
        ],
      },
    },
    defaultOpen: true,
  },
  play: loaded(),
};

export const Subagent: Story = {
  args: {
    call: {
      name: "Task",
      status: "succeeded",
      input: {
        description: "Find the rounding",
        prompt: "List every place that calls `roundCents`.",
      },
      output:
        "It is called in **two** places:\n\n- `total.ts`, once for each line\n- `tax.ts`, on the sum",
    },
    defaultOpen: true,
  },
  play: loaded(),
};

/** The row names its target, and the diff grows, before the arguments are complete. */
export const ArrivingArguments: Story = {
  args: {
    call: {
      name: "Write",
      status: "pending",
      inputText:
        '{"file_path": "src/cart/round.ts", "content": "// Rounds to whole cents.\\nexport const round',
    },
    defaultOpen: true,
  },
  play: loaded(),
};
