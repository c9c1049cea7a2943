import type { Meta, StoryObj } from "@storybook/react-vite";
import { Forge } from "./forge.tsx";

export default {
  title: "Gallery/Coding agent",
  tags: ["!autodocs", "app"],
  parameters: { fill: true, ownTheme: true },
} satisfies Meta;

export const CodingAgent: StoryObj = { name: "Coding agent", render: () => <Forge /> };
