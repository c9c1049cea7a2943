import { reduceEvents, type ActivityEvent } from "@stepfold/core";
import type { Meta, StoryObj } from "@storybook/react-vite";
import { Conversation } from "../../index.ts";

/** A finished turn of many steps folds into one line, with a strip of its steps. */
const meta = {
  title: "Parts/Long turn",
  component: Conversation,
  parameters: { bare: true },
  args: { sessionId: "demo" },
} satisfies Meta<typeof Conversation>;

export default meta;
type Story = StoryObj<typeof meta>;

type Step = readonly [remark: string, name: string, input: object, seconds: number, error?: string];

const migration = "db/add_sessions.sql";
const STEPS: readonly Step[] = [
  ["I'll start with how notes are stored.", "Grep", { pattern: "Annotation" }, 40],
  ["They live in one module.", "Read", { file_path: "lib/notes.ts" }, 90],
  [
    "First the table.",
    "Write",
    { file_path: migration, content: "alter table notes\n  alter column state text;\n" },
    160,
  ],
  ["Now the migration.", "Bash", { command: "npm run migrate" }, 30, "No such column: state"],
  [
    "SQLite cannot alter a column, so I'll add one.",
    "Edit",
    { file_path: migration, old_string: "alter column", new_string: "add column" },
    120,
  ],
  [
    "Closing a session resolves its notes.",
    "Edit",
    { file_path: "lib/notes.ts", old_string: "close();", new_string: "resolveAll();\nclose();" },
    300,
  ],
  ["Last, the tests.", "Bash", { command: "npm test" }, 200],
];

function stepEvents(): ActivityEvent[] {
  let at = Date.now() - 20 * 60_000;
  return STEPS.flatMap(([remark, name, input, seconds, error], place): ActivityEvent[] => [
    { type: "text-delta", id: `remark-${place}`, delta: remark, at },
    { type: "tool-start", callId: `call-${place}`, name, input, at },
    { type: "tool-end", callId: `call-${place}`, error, at: (at += seconds * 1000) },
  ]);
}

export const Folded: Story = {
  args: {
    turns: reduceEvents(
      [],
      [
        { type: "user", id: "u", text: "Add review sessions to the dashboard" },
        ...stepEvents(),
        { type: "text-delta", id: "answer", delta: "Review sessions are in, and the tests pass." },
        { type: "turn-end", reason: "completed" },
      ],
    ),
  },
};

export const Opened: Story = {
  ...Folded,
  tags: ["!autodocs"],
  play: async ({ canvas, userEvent }) =>
    userEvent.click(await canvas.findByRole("button", { name: /^Step 4/ })),
};
