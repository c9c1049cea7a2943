import type { Decorator, Preview } from "@storybook/react-vite";
import { lazy, useMemo, type ReactNode } from "react";
import type { Labels } from "../packages/react/src/index.ts";
import { ar } from "../packages/react/src/locales/ar.ts";
import { de } from "../packages/react/src/locales/de.ts";
import { es } from "../packages/react/src/locales/es.ts";
import { ja } from "../packages/react/src/locales/ja.ts";
import { zhCN } from "../packages/react/src/locales/zh-cn.ts";
import { MarkdownContext } from "../packages/react/src/headless/props/markdown-context.ts";
import {
  createKit,
  KitContext,
  useKit,
  type Layout,
} from "../packages/react/src/headless/provider/kit.ts";
import "../packages/react/src/styles.css";
import { SavedTheme } from "../packages/react/src/stories/theme-editor/saved-theme.tsx";
import { checkTimes } from "./believable-times.ts";
import { extractArgTypes } from "./docs/components.ts";
import { checkOtherTheme } from "./other-theme.ts";
import { withOwnBox } from "./own-box.tsx";
import { withReportedCalls } from "./reported-calls.tsx";
import "./preview.css";

const LANGUAGES: Record<string, { title: string; labels?: Labels; dir?: "rtl" }> = {
  en: { title: "English" },
  de: { title: "Deutsch", labels: de },
  es: { title: "Español", labels: es },
  ja: { title: "日本語", labels: ja },
  "zh-CN": { title: "简体中文", labels: zhCN },
  ar: { title: "العربية", labels: ar, dir: "rtl" },
};

type SettingsProps = { labels: Labels | undefined; layout: Layout; children: ReactNode };

/** Unlike an `ActivityProvider`, it brings no store, so parts that stand alone keep their own. */
function Settings({ labels: chosen, layout, children }: SettingsProps) {
  const defaults = useKit();
  const labels = chosen ?? defaults.labels;
  const kit = useMemo(() => createKit({ ...defaults, labels, layout }), [defaults, labels, layout]);
  const markdown = useMemo(() => ({ options: {}, labels: labels.markdown }), [labels]);

  return (
    <KitContext.Provider value={kit}>
      <MarkdownContext.Provider value={markdown}>{children}</MarkdownContext.Provider>
    </KitContext.Provider>
  );
}

const withToolbar: Decorator = (Story, { globals, parameters, viewMode }) => {
  const { theme, density, language, layout } = globals;
  const { labels, dir = "ltr" } = LANGUAGES[language] ?? {};

  return (
    <div
      className="story"
      lang={language}
      dir={dir}
      data-theme={String(theme).startsWith("dark") ? "dark" : "light"}
      data-sf-contrast={String(theme).endsWith("contrast") ? "high" : undefined}
      data-sf-density={density}
      data-view={viewMode}
      data-fill={parameters["fill"]}
      data-bare={parameters["bare"]}
    >
      <div className="story-column">
        <Settings labels={labels} layout={layout}>
          <Story />
        </Settings>
      </div>
      {!parameters["ownTheme"] && <SavedTheme />}
    </div>
  );
};

function menu<Icon extends string>(
  description: string,
  icon: Icon,
  titles: Record<string, string>,
) {
  const items = Object.entries(titles).map(([value, title]) => ({ value, title }));
  return { description, toolbar: { icon, items, dynamicTitle: true } };
}

const Page = lazy(async () => ({ default: (await import("./docs/page.tsx")).Page }));
const Container = lazy(async () => ({ default: (await import("./docs/page.tsx")).Container }));

const preview: Preview = {
  tags: ["autodocs"],
  globalTypes: {
    theme: menu("Theme", "mirror", {
      light: "Light",
      dark: "Dark",
      "light-contrast": "Light, high contrast",
      "dark-contrast": "Dark, high contrast",
    }),
    density: menu("Density", "collapse", { comfortable: "Comfortable", compact: "Compact" }),
    language: menu(
      "Language",
      "globe",
      Object.fromEntries(Object.entries(LANGUAGES).map(([tag, { title }]) => [tag, title])),
    ),
    layout: menu("Layout", "listunordered", { topics: "Topics", flat: "Flat", steps: "Steps" }),
  },
  initialGlobals: {
    theme: matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light",
    density: "comfortable",
    language: "en",
    layout: "topics",
  },
  decorators: [withReportedCalls, withToolbar, withOwnBox],
  afterEach: [checkTimes, checkOtherTheme],
  parameters: {
    layout: "fullscreen",
    a11y: { test: "error" },
    docs: { page: Page, container: Container, codePanel: true, extractArgTypes },
    controls: { expanded: true },
    options: {
      storySort: {
        order: [
          "Introduction",
          "Start here",
          ["Live run", "Formats", "Open a transcript", "Business tools"],
          "Gallery",
          ["Coding agent", "Customer support", "Research"],
          "Components",
          [
            "AgentChat",
            "Conversation",
            "Activity",
            "ActivityProvider",
            "Topic",
            "ToolRow",
            "ApprovalCard",
            "FinalAnswer",
            "Changes",
            "ThreadList",
            "Suggestions",
            "Composer",
          ],
          "Make it yours",
          [
            "Theme editor",
            "A chat for customers",
            "Tools in the answer",
            "Names and saving",
            "Headless",
          ],
          "Parts",
        ],
      },
    },
  },
};

export default preview;
