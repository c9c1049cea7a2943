import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect } from "storybook/test";
import { QUESTIONS } from "./agent.ts";
import { Fernway } from "./fernway.tsx";

export default {
  title: "Gallery/Customer support",
  tags: ["!autodocs", "app"],
  parameters: { fill: true, ownTheme: true },
} satisfies Meta;

export const Tracking: StoryObj = { render: () => <Fernway asked={QUESTIONS[0]} /> };

export const Return: StoryObj = { render: () => <Fernway asked={QUESTIONS[1]} /> };

export const Welcome: StoryObj = { render: () => <Fernway /> };

export const WholeVisit: StoryObj = {
  ...Return,
  play: async ({ canvas, userEvent }) => {
    const button = (name: string) => canvas.findByRole("button", { name }, { timeout: 10_000 });

    await userEvent.click(await canvas.findByLabelText("A replacement"));
    await userEvent.click(await button("Start the return"));
    await userEvent.click(await button("Good answer"));
    await expect(await button("Good answer")).toHaveAttribute("aria-pressed", "true");
    await expect(canvas.getByText(/Your replacement ships/)).toBeVisible();
    await expect(canvas.getByRole("link", { name: "[1]" })).toBeVisible();

    await userEvent.click(await button(QUESTIONS[0]));
    await button(QUESTIONS[1]);
    await expect(canvas.getByRole("list", { name: "Your parcel" })).toBeVisible();
  },
};
