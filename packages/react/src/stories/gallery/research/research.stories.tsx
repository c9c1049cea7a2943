import type { Meta, StoryObj } from "@storybook/react-vite";
import { Almanac } from "./almanac.tsx";

export default {
  title: "Gallery/Research",
  tags: ["!autodocs", "app"],
  parameters: { bare: true, ownTheme: true },
} satisfies Meta;

export const Research: StoryObj = { render: () => <Almanac /> };
