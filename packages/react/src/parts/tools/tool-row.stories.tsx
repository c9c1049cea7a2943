import type { ToolCall } from "@stepfold/core";
import type { Meta, StoryObj } from "@storybook/react-vite";
import { ActivityProvider, ToolRow } from "../../index.ts";

const meta = { title: "Components/ToolRow", component: ToolRow } satisfies Meta<typeof ToolRow>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Succeeded: Story = {
  args: {
    call: {
      name: "Read",
      input: { file_path: "package.json" },
      status: "succeeded",
      output: '{\n  "name": "shop"\n}',
      durationMs: 12,
    },
  },
};
export const Pending: Story = {
  args: { call: { name: "Read", input: { file_path: "package.json" }, status: "pending" } },
};
export const Running: Story = {
  args: {
    call: {
      name: "Grep",
      input: { pattern: '"version":' },
      status: "running",
      startedAt: Date.now(),
    },
  },
};
export const AwaitingApproval: Story = {
  args: {
    call: {
      name: "Bash",
      input: { command: "rm -rf dist" },
      status: "awaiting-approval",
      risk: "high",
    },
  },
};
export const Failed: Story = {
  args: {
    call: {
      name: "Read",
      input: { file_path: "package.json" },
      status: "failed",
      error: "No such file or directory",
      durationMs: 9,
    },
  },
};
export const Denied: Story = {
  args: { call: { name: "Bash", input: { command: "rm -rf dist" }, status: "denied" } },
};
export const Cancelled: Story = {
  args: {
    call: {
      name: "Bash",
      input: { command: "rm -rf dist" },
      status: "cancelled",
      durationMs: 1400,
    },
  },
};
export const Interrupted: Story = {
  args: { call: { name: "Bash", input: { command: "rm -rf dist" }, status: "interrupted" } },
};
export const StartedInTheBackground: Story = {
  args: {
    call: {
      name: "Bash",
      input: { command: "npm run dev" },
      status: "succeeded",
      isOnlyStarted: true,
    },
  },
};

const weather: ToolCall = {
  name: "getWeather",
  status: "succeeded",
  input: { city: "Oslo", days: 3 },
  output: { summary: "Rain", high: 11 },
  approvalMethod: "auto",
  durationMs: 420,
};

/** A tool that the wording table does not know gets a readable name and its arguments. */
export const UnknownTool: Story = { args: { call: weather } };
export const Open: Story = { args: { call: weather, defaultOpen: true } };

/** Only the start of a large output is drawn, and a line says how much is left out. */
export const LargeOutput: Story = {
  // The panel of controls would hold all of it.
  argTypes: { call: { control: false } },
  args: {
    call: { name: "dump", status: "succeeded", output: "0123456789 ".repeat(500_000) },
    defaultOpen: true,
  },
};

export const LongPath: Story = {
  args: {
    call: {
      name: "Read",
      status: "succeeded",
      input: { file_path: `/home/dev/${"packages/app/".repeat(12)}index.ts` },
    },
  },
};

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
