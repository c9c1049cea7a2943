import { docsPlugin } from "../scripts/storybook/plugin.mjs";

/** @type {import("@storybook/react-vite").StorybookConfig} */
export default {
  framework: "@storybook/react-vite",
  stories: ["../packages/react/src/**/*.stories.tsx"],
  addons: ["@storybook/addon-docs", "@storybook/addon-a11y", "@storybook/addon-vitest"],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: { sidebarOnboardingChecklist: false },
  // Storybook's own readers cannot follow a type into another file, or do not run on TypeScript 7.
  typescript: { reactDocgen: false },
  // A story that is opened in a tab of its own would ask for a `favicon.ico`.
  previewHead: (head) => `${head}<link rel="icon" href="./favicon.svg" />`,
  viteFinal: (config) => ({ ...config, plugins: [docsPlugin(), ...config.plugins] }),
};
