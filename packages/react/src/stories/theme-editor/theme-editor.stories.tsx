import type { Meta, StoryObj } from "@storybook/react-vite";
import { ThemeEditor as Editor } from "./editor.tsx";

export default {
  title: "Make it yours/Theme editor",
  tags: ["!autodocs", "page"],
  parameters: { bare: true, ownTheme: true, docs: { codePanel: false } },
} satisfies Meta;

export const ThemeEditor: StoryObj = { name: "Theme editor", render: () => <Editor /> };
