import type { ToolCall } from "@stepfold/core";
import type { Meta, StoryObj } from "@storybook/react-vite";
import { ActivityProvider, ToolRow } from "../../index.ts";

const meta = { title: "Components/ToolRow", component: ToolRow } satisfies Meta<typeof ToolRow>;

export default meta;
type Story = StoryObj<typeof meta>;

const read = { name: "Read", input: { file_path: "package.json" } };
const shell = { name: "Bash", input: { command: "rm -rf dist" } };
const of = (call: ToolCall, defaultOpen = false): Story => ({ args: { call, defaultOpen } });

export const Succeeded = of({
  ...read,
  status: "succeeded",
  output: '{\n  "name": "shop"\n}',
  durationMs: 12,
});
export const Pending = of({ ...read, status: "pending" });
export const Running = of({
  name: "Grep",
  input: { pattern: '"version":' },
  status: "running",
  startedAt: Date.now(),
});
export const AwaitingApproval = of({ ...shell, status: "awaiting-approval", risk: "high" });
export const Failed = of({
  ...read,
  status: "failed",
  error: "No such file or directory",
  durationMs: 9,
});
export const Denied = of({ ...shell, status: "denied" });
export const Cancelled = of({ ...shell, status: "cancelled", durationMs: 1400 });
export const Interrupted = of({ ...shell, status: "interrupted" });

const weather: ToolCall = {
  name: "getWeather",
  status: "succeeded",
  input: { city: "Oslo", days: 3 },
  output: { summary: "Rain", high: 11 },
  approvalMethod: "auto",
  durationMs: 420,
};

/** A tool that the wording table does not know gets a readable name and its arguments. */
export const UnknownTool = of(weather);
export const Open = of(weather, true);

/** Only the start of a large output is drawn, and a line says how much is left out. */
export const LargeOutput = of(
  { name: "dump", status: "succeeded", output: "0123456789 ".repeat(500_000) },
  true,
);

export const LongPath = of({
  ...read,
  status: "succeeded",
  input: { file_path: `/home/dev/${"packages/app/".repeat(12)}index.ts` },
});

/** A host gives its own tools verbs, a target and a short result. */
export const HostWording: Story = {
  args: { call: weather },
  render: (args) => (
    <ActivityProvider
      tools={{
        getWeather: {
          icon: "globe",
          words: {
            base: "check the weather in",
            active: "Checking the weather in",
            past: "Checked the weather in",
          },
          target: "city",
        },
      }}
    >
      <ToolRow {...args} />
    </ActivityProvider>
  ),
};
