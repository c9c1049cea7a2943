import { render } from "@testing-library/react";
import { expect, test } from "vitest";
import { Activity, ActivityProvider, defaultLabels } from "../index.ts";
import { answer, ask, end, frames, parts, script, start, turnOf } from "../testing/page.tsx";
import { ar } from "./ar.ts";
import { de } from "./de.ts";
import { es } from "./es.ts";
import { ja } from "./ja.ts";
import { zhCN } from "./zh-cn.ts";

const shell = (id) => start(id, { name: "Bash", input: { command: "npm run release" } });
const edit = { path: "a.ts", old_string: "a", new_string: 'password = "c0rrect-h0rse-battery"' };

const turn = turnOf(
  script("R1"),
  shell("failed"),
  end("failed", { error: "No", approvalMethod: "config" }),
  shell("allowed"),
  ask("first", "allowed", { batchId: "both" }),
  start("waiting", { name: "Edit", input: edit }),
  ask("second", "waiting", { batchId: "both" }),
  answer("first", "allowed", { scope: "session" }),
);

const LANGUAGES = Object.entries({ en: defaultLabels, de, es, ja, "zh-CN": zhCN, ar });

test.each(LANGUAGES.flatMap((language) => [true, false].map((open) => [...language, open])))(
  "at 320 px in %s, no row loses its target or its status (case %#)",
  async (lang, labels, open) => {
    const { container } = render(
      <div lang={lang} dir={lang === "ar" ? "rtl" : "ltr"} style={{ width: 288 }}>
        <ActivityProvider labels={labels} defaultOpen={({ part }) => open && part === "topic"}>
          <Activity sessionId="s" turn={turn} onApproval={() => {}} />
        </ActivityProvider>
      </div>,
    );
    const links = () => parts("approval")[1].querySelectorAll(".sf-facts > *");
    await expect.poll(links, { timeout: 20_000 }).toHaveLength(2);
    await frames();

    const failing = (selector, isWrong) =>
      [...container.querySelectorAll(selector)].filter(isWrong).map((each) => each.textContent);
    const overflows = (element) => element.scrollWidth > element.clientWidth + 1;

    expect(failing(".sf-row, .sf-sentence, .sf-flags, .sf-card", overflows)).toEqual([]);
    expect(failing(".sf-target", (each) => overflows(each) && each.clientWidth < 45)).toEqual([]);
    expect(container.querySelectorAll(".sf-target")).toHaveLength(open ? 4 : 1);
  },
);
