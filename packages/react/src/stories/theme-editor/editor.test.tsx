import { cleanup, fireEvent, render, screen } from "@testing-library/react";
import { afterEach, beforeEach, expect, test } from "vitest";
import { ApprovalCard } from "../../index.ts";
import styles from "../../styles.css?inline";
import { ThemeEditor } from "./editor.tsx";
import { SavedTheme, setTheme, useTheme } from "./saved-theme.tsx";
import { valueOf } from "./theme.ts";
import { SCHEMES, VARIABLES } from "./variables.ts";

beforeEach(() => void render(<ThemeEditor />));

afterEach(() => {
  cleanup();
  setTheme({});
  useTheme.persist.clearStorage();
});

const field = (label) => document.querySelector(`input[aria-label="${label}"]`);
const type = (label, value) => fireEvent.change(field(label), { target: { value } });
const css = () => document.querySelector("[aria-label='Your CSS'] pre").textContent;
const problem = () => document.querySelector(".editor-field [role=alert]")?.textContent;

/** The main button of a card in a host's page. */
function button(page, scheme) {
  const { container } = render(
    <div className="story" data-theme={scheme}>
      {page}
      <ApprovalCard call={{ name: "Bash", status: "awaiting-approval" }} onAnswer={() => {}} />
    </div>,
  );
  return getComputedStyle(container.querySelector("[data-sf=approval] button"));
}

test("it has a field for every variable of the stylesheet, and two for a colour", () => {
  const names = new Set(styles.match(/(?<=var\(\s*)--sf-[a-z][\w-]*/g));
  expect(new Set(VARIABLES.map(({ name }) => name))).toEqual(names);

  for (const { name } of VARIABLES) {
    const isColour = CSS.supports("color", valueOf({}, name));
    const labels = isColour ? SCHEMES.map((scheme) => `${name}, ${scheme}`) : [name];
    for (const label of labels) expect(field(label)?.value).toMatch(/^(?!var|--)./);
  }
  expect(field("--sf-code-keyword, dark").value).toBe("#c0a8ff");
});

test("its CSS, pasted into a page, changes one scheme and leaves the other as it was", () => {
  type("--sf-text, light", "#102030");
  type("--sf-on-primary, dark", "rgb(1 2 3)");
  type("--sf-radius", " 20px ");
  const pasted = <style>{css()}</style>;
  cleanup();

  expect(button(pasted, "light")).toMatchObject({
    backgroundColor: "rgb(16, 32, 48)",
    color: "rgb(255, 255, 255)",
    borderRadius: "20px",
  });
  expect(button(pasted, "dark")).toMatchObject({
    backgroundColor: "rgb(237, 237, 239)",
    color: "rgb(1, 2, 3)",
  });
});

test("it refuses what would break the kit, says why, and keeps the last sound value", () => {
  type("--sf-radius", "4px");
  const before = css();

  for (const [label, value, message] of [
    ["--sf-radius", "", "This is empty"],
    ["--sf-radius", "12", "12 needs a unit, such as 12px"],
    ["--sf-radius", "0", "0 needs a unit"],
    ["--sf-radius", "0,5rem", "not a length"],
    ["--sf-radius", "-2px", "not a length"],
    ["--sf-radius", "calc(1px + 2px", "not a length"],
    ["--sf-duration", "200", "such as 200ms"],
    ["--sf-line-height", "0", "not a number"],
    ["--sf-font-mono", '"Fira Code', "not a list of fonts"],
    ["--sf-text, dark", "0f766e", "not a colour"],
    ["--sf-text, dark", "inherit", "not a colour"],
    ["--sf-text, dark", "red; } body { color: blue", "not a colour"],
  ]) {
    const sound = field(label).value;
    type(label, value);
    expect(problem()).toContain(message);
    expect(css()).toBe(before);

    fireEvent.click(screen.getByLabelText(`Reset ${label}`));
    if (label === "--sf-radius") type(label, sound);
  }
});

test("the theme reaches another story after a reload, until it is reset", async () => {
  type("--sf-radius", "20px");
  cleanup();

  const { name } = useTheme.persist.getOptions();
  const saved = localStorage.getItem(name);
  setTheme({});
  localStorage.setItem(name, saved);
  await useTheme.persist.rehydrate();

  const style = button(<SavedTheme />, "light");
  expect(style.borderRadius).toBe("20px");

  render(<ThemeEditor />);
  fireEvent.click(screen.getByText("Reset all"));
  expect(style.borderRadius).toBe("8px");
  expect(field("--sf-radius").value).toBe("0.5rem");
});
