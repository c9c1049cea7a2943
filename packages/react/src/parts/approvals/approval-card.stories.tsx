import type { Meta, StoryObj } from "@storybook/react-vite";
import { fn } from "storybook/test";
import { ApprovalCard } from "../../index.ts";

const meta = {
  title: "Components/ApprovalCard",
  component: ApprovalCard,
  args: {
    call: { name: "Shell", status: "awaiting-approval", input: { command: "rm -rf dist" } },
    onAnswer: fn(),
  },
} satisfies Meta<typeof ApprovalCard>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Pending: Story = {};

/** Remembering, a reason and editing are offered only where the request declares them. */
export const WithEveryOffer: Story = {
  args: {
    request: {
      risk: "high",
      scopes: ["session"],
      acceptsReason: true,
      acceptsEdit: true,
      message: "The old build is stale.",
    },
  },
};

export const AgentsOwnOptions: Story = {
  args: {
    request: {
      options: [
        { id: "yes", label: "Yes", decision: "allow" },
        { id: "always", label: "Yes, and don't ask again", decision: "allow", scope: "always" },
        { id: "no", label: "No", decision: "deny" },
      ],
    },
  },
};

/** Each button says what it grants. With `prefersDeny`, Deny is the one put forward. */
export const WithGrants: Story = {
  args: {
    request: {
      message: "Claude wants to delete the old build\nThe path is outside the project\n/srv/dist",
      prefersDeny: true,
      options: [
        { id: "once", decision: "allow", scope: "once" },
        { id: "session", decision: "allow", scope: "session" },
        { id: "mode", decision: "allow", scope: "session" },
        { id: "deny", decision: "deny" },
      ],
      grants: [
        { optionId: "session", kind: "rule", text: "Bash(rm -rf dist)" },
        { optionId: "session", kind: "folder", text: "/srv" },
        { optionId: "mode", kind: "mode", text: "acceptEdits" },
      ],
    },
  },
};

export const UnknownTool: Story = {
  args: {
    call: {
      name: "send_invoice",
      status: "awaiting-approval",
      input: { to: "billing@example.com", amount: 1200, lines: ["Design", "Hosting"] },
    },
  },
};

/** Nothing can be hidden in a command: spaces wrap, and invisible characters are named. */
export const DeceptiveCommand: Story = {
  args: {
    call: {
      name: "Shell",
      status: "awaiting-approval",
      input: { command: `echo \`whoami\` \u202etxt.exe${" ".repeat(300)}; rm -rf ~` },
    },
  },
};

export const MaskedSecret: Story = {
  args: {
    call: {
      name: "Shell",
      status: "awaiting-approval",
      input: { command: `GITHUB_TOKEN=${"ghp"}_${"a1B2".repeat(9)} npm publish` },
    },
  },
};

export const Question: Story = {
  args: {
    call: undefined,
    request: {
      questions: [
        {
          id: "bump",
          text: "Which kind of release is this?",
          freeText: true,
          choices: [
            { value: "Patch", description: "Fixes only" },
            { value: "Minor", description: "New features" },
          ],
        },
      ],
    },
  },
};

export const Sending: Story = { args: { send: { choice: { decision: "allow" } } } };
export const SendFailed: Story = {
  args: { send: { choice: { decision: "allow" }, error: "The connection was lost." } },
};
export const ReadOnly: Story = { args: { onAnswer: undefined } };
export const Allowed: Story = {
  args: { request: { status: "allowed", method: "user", scope: "once" } },
};
export const AutoApproved: Story = { args: { request: { status: "allowed", method: "auto" } } };
export const WaitingForOthers: Story = {
  args: { request: { status: "allowed", scope: "once" }, waitsForOthers: true },
};
export const WaitingForForm: Story = {
  args: { request: { status: "allowed", scope: "once" }, waitsForForm: true },
};
export const Denied: Story = {
  args: { request: { status: "denied", reason: "Keep the old build" } },
};
export const Cancelled: Story = { args: { request: { status: "cancelled" } } };
export const Expired: Story = { args: { request: { status: "expired" } } };

export const DeniedAtLength: Story = {
  args: {
    request: {
      status: "denied",
      reason:
        "Keep the old build until the release is out.\nCopy it to the archive, then ask me again.",
    },
  },
};

/** The call was allowed, and its run ended before a result came. */
export const MayHaveRun: Story = {
  args: {
    request: { status: "allowed", method: "user", scope: "once" },
    call: { name: "Shell", status: "interrupted", input: { command: "npm publish" } },
  },
};
