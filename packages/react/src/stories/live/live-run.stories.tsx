import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, waitFor } from "storybook/test";
import { LiveRun } from "./live-run.tsx";

const meta = {
  title: "Start here/Live run",
  component: LiveRun,
  tags: ["!autodocs", "app"],
  parameters: { fill: true },
  args: { autoplay: false },
} satisfies Meta<typeof LiveRun>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playing: Story = { args: { autoplay: true } };

function steppedThrough(answer: string, ending: RegExp): Story["play"] {
  return async ({ canvas, canvasElement, userEvent }) => {
    const step = canvas.getByRole("button", { name: "Step" });
    const stepToEnd = async () => {
      while (step.getAttribute("aria-disabled") !== "true") await userEvent.click(step);
    };

    await stepToEnd();
    const button = await canvas.findByRole("button", { name: answer });
    await waitFor(() => expect(button).toHaveAttribute("aria-disabled", "false"));
    await userEvent.click(button);
    await stepToEnd();

    await waitFor(() =>
      expect(canvasElement.querySelector("[data-final]")).toHaveTextContent(ending),
    );
    await canvas.findByRole("button", { name: /Rounding once, at the end/ });
  };
}

export const SteppedAndAllowed: Story = { play: steppedThrough("Allow once", /all 48 tests pass/) };
export const SteppedAndDenied: Story = { play: steppedThrough("Deny", /did not run the tests/) };
