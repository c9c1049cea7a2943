import type { Meta, StoryObj } from "@storybook/react-vite";
import { useState } from "react";
import { expect, fireEvent } from "storybook/test";
import { Activity } from "../index.ts";
import { CodeBlock } from "../markdown/code-block.tsx";
import { turnOf, waitingEvents } from "../stories/sample-run.ts";
import "../stories/stage.css";
import themeCss from "./theme.css?raw";

/** Each public variable with its default in the light theme, read from the stylesheet itself. */
const VARIABLES = new Map(
  [
    ...themeCss.matchAll(
      /var\(\s*(--sf-[a-z-]+),\s*(?:light-dark\(var\(--sf-_pair, )?(#\w{3,6}|[\d.]+(?:rem|ms|s)?)[,)]/g,
    ),
  ]
    .map(([, name = "", value = ""]) => [name, value === "#fff" ? "#ffffff" : value] as const)
    .filter(([name], index, all) => all.findIndex(([other]) => other === name) === index),
);

const turn = turnOf(waitingEvents);

function ThemeEditor() {
  const [changes, setChanges] = useState<Record<string, string>>({});
  const lines = Object.entries(changes).map(([name, value]) => `  ${name}: ${value};\n`);

  return (
    <div className="sf stage-editor">
      <div style={changes}>
        <Activity sessionId="theme" turn={turn} onApproval={() => {}} />
      </div>
      <div className="stage-variables">
        {[...VARIABLES].map(([name, value]) => (
          <label key={name}>
            {name}
            <input
              type={value.startsWith("#") ? "color" : "text"}
              value={changes[name] ?? value}
              onChange={(event) => setChanges({ ...changes, [name]: event.target.value })}
            />
          </label>
        ))}
      </div>
      <CodeBlock language="css" code={`:root {\n${lines.join("")}}`} />
    </div>
  );
}

const meta: Meta = {
  title: "Start here/Theme editor",
  component: ThemeEditor,
  tags: ["!autodocs"],
};

export default meta;

export const Editor: StoryObj = {};

export const Edited: StoryObj = {
  async play({ canvas }) {
    await fireEvent.change(canvas.getByLabelText("--sf-radius"), { target: { value: "20px" } });
    await expect(canvas.getByRole("button", { name: "Allow once" })).toHaveStyle({
      borderRadius: "20px",
    });
    await expect(canvas.getByRole("group", { name: "Code (css)" })).toHaveTextContent(
      ":root { --sf-radius: 20px; }",
    );
  },
};
