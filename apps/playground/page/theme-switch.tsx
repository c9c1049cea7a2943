import { Moon, Sun } from "lucide-react";
import { useLayoutEffect, useState } from "react";

const KEY = "playground:theme";

function startsDark(): boolean {
  const chosen = localStorage.getItem(KEY);
  return chosen ? chosen === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
}

export function ThemeSwitch() {
  const [isDark, setDark] = useState(startsDark);

  useLayoutEffect(() => {
    document.documentElement.dataset["theme"] = isDark ? "dark" : "light";
  }, [isDark]);

  function toggle(): void {
    setDark(!isDark);
    localStorage.setItem(KEY, isDark ? "light" : "dark");
  }

  return (
    <button type="button" aria-label="Dark theme" aria-pressed={isDark} onClick={toggle}>
      {isDark ? <Moon aria-hidden /> : <Sun aria-hidden />}
    </button>
  );
}
