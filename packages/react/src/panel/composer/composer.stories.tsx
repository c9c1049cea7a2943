import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn, waitFor } from "storybook/test";
import { Composer } from "../../index.ts";
import { commands, mention } from "./stories/sources.ts";
import { VimInput } from "./stories/vim-input.tsx";

/** Enter sends, Shift+Enter breaks the line, and `/` and `@` complete. */
const meta = {
  title: "Components/Composer",
  component: Composer,
  args: {
    onSend: fn(),
    onStop: fn(),
    status: "idle",
    modelName: "model-large",
    thinkingLevel: "high",
    commands,
    completions: { mention },
    attachments: { accept: "image/*, .csv", maxFiles: 2, maxBytes: 1_000_000 },
  },
  decorators: [(Story) => <div style={{ paddingBlockStart: 130 }}>{Story()}</div>],
} satisfies Meta<typeof Composer>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Empty: Story = {};

export const Running: Story = { args: { status: "running-tool" } };

/** A message that is sent during a run waits for its end. */
export const Queued: Story = {
  ...Running,
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole("textbox"));
    for (const text of ["Then update the changelog", "And open a pull request"]) {
      await userEvent.paste(text);
      await userEvent.keyboard("{Enter}");
    }
    await expect(canvas.getAllByRole("listitem")).toHaveLength(2);
  },
};

export const QueuedAfterAStop: Story = {
  tags: ["!autodocs"],
  ...Running,
  async play(context) {
    await Queued.play?.(context);
    await context.userEvent.click(context.canvas.getByRole("button", { name: "Stop" }));
    await expect(context.canvas.getByText(/wait for you/)).toBeVisible();
  },
};

export const Multiline: Story = {
  tags: ["!autodocs"],
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole("textbox"));
    await userEvent.paste("This **fails**:\n\n```sh\nnpm test\n```");
  },
};

export const Commands: Story = {
  tags: ["!autodocs"],
  async play({ canvas, userEvent }) {
    await userEvent.type(canvas.getByRole("textbox"), "/");
    await expect(await canvas.findAllByRole("option")).toHaveLength(3);
  },
};

export const Attachments: Story = {
  tags: ["!autodocs"],
  async play({ canvas, canvasElement, userEvent }) {
    const picker = canvasElement.querySelector<HTMLElement>("[type=file]");
    const files = [new File(["a"], "cart.csv"), new File([new Uint8Array(2e6)], "orders.csv")];
    if (picker) await userEvent.upload(picker, files);
    await expect(await canvas.findByRole("alert")).toHaveTextContent("over 1 MB");
  },
};

/** The draft comes back, with the cause. */
export const FailedSend: StoryObj<typeof Composer> = {
  args: { onSend: () => Promise.reject(new Error("The server cannot be reached.")) },
  async play({ canvas, userEvent }) {
    await userEvent.type(canvas.getByRole("textbox"), "Ship it{Enter}");
    await waitFor(() => expect(canvas.getByRole("textbox")).toHaveValue("Ship it"));
  },
};

/** The input is CodeMirror with vim keys, and feeds the badge. Press `i` to write. */
export const Vim: Story = { tags: ["app"], args: { Input: VimInput } };
