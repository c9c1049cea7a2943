import { create } from "zustand";
import { persist } from "zustand/middleware";
import { cssOf, themeOf, type Theme } from "./theme.ts";

/** The theme that is being edited. Every story is drawn in it, and it outlasts a reload. */
export const useTheme = create<Theme>()(
  persist(() => ({}), { name: "stepfold-storybook-theme", merge: themeOf }),
);

export const setTheme = (theme: Theme) => void useTheme.setState(theme, true);

/** Applies the theme to the story that it is in, and says so. */
export function SavedTheme() {
  const theme = useTheme();
  if (Object.keys(theme).length === 0) return null;

  return (
    <p className="story-note" dir="ltr" lang="en">
      <style>{cssOf(theme, ".story")}</style>
      In your theme, from the editor. <button onClick={() => setTheme({})}>Reset</button>
    </p>
  );
}
