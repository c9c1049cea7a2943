import type { Preview } from "@storybook/react-vite";
import "../packages/react/src/styles.css";
import "./preview.css";

const preview: Preview = {
  tags: ["autodocs"],
  globalTypes: {
    theme: {
      description: "Colour theme",
      toolbar: { icon: "mirror", items: ["light", "dark"], dynamicTitle: true },
    },
  },
  initialGlobals: { theme: "light" },
  decorators: [
    (Story, { globals, parameters, viewMode }) => (
      <div
        className="story"
        data-theme={globals["theme"]}
        data-view={viewMode}
        data-fill={parameters["fill"]}
      >
        <div className="story-column">
          <Story />
        </div>
      </div>
    ),
  ],
  parameters: {
    layout: "fullscreen",
    a11y: { test: "error" },
    options: {
      storySort: { order: ["Start here", ["Live run", "Open a transcript"], "Components", "*"] },
    },
  },
};

export default preview;
