/** Without this, axe would measure colours that are partway through a transition. */
function setTheme(page: HTMLElement, theme: string): void {
  page.dataset["theme"] = theme;
  for (const animation of page.getAnimations({ subtree: true })) {
    if (animation instanceof CSSTransition) animation.finish();
  }
}

/** The accessibility addon checks a story in its own theme. In tests, this checks the other one. */
export async function checkOtherTheme({ canvasElement }: { canvasElement: HTMLElement }) {
  if (import.meta.env.MODE !== "test") return;

  const page = canvasElement.querySelector<HTMLElement>(".story");
  if (!page) throw new Error("The story has no page whose theme could be changed.");

  const { default: axe } = await import("axe-core");
  const own = page.dataset["theme"] ?? "light";
  const other = own === "dark" ? "light" : "dark";

  setTheme(page, other);
  // A story is not a whole page, so it has no landmarks. The addon leaves out the same rule.
  const { violations } = await axe.run(page, { rules: { region: { enabled: false } } });
  setTheme(page, own);

  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
  );
  if (found.length > 0) throw new Error(`In the ${other} theme, axe found:\n${found.join("\n")}`);
}
