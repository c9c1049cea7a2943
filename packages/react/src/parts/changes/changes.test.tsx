import { reduceEvents } from "@stepfold/core";
import { render, screen } from "@testing-library/react";
import { renderToString } from "react-dom/server";
import { expect, test } from "vitest";
import { TOKEN } from "../../../../core/src/secrets/testing/samples.ts";
import { Activity, Changes } from "../../index.ts";
import {
  begin,
  end,
  finish,
  mount,
  naturally,
  part,
  parts,
  run,
  say,
  start,
  states,
  texts,
  toggle,
  trigger,
  turnOf,
} from "../../testing/page.tsx";

let made = 0;
function edit(file_path, old_string, new_string, ending) {
  const id = `c${made++}`;
  return [
    start(id, { name: "Edit", input: { file_path, old_string, new_string } }),
    end(id, ending),
  ];
}

test("a turn lists its files once it is over, and each opens on all its diffs, masked", async () => {
  const { send, setProps } = mount();
  await send(edit("/app/a.ts", "one", "two"), edit("/app/a.ts", "three", `key ${TOKEN}`));
  await send(edit("/app/b.ts", "x", "y", { error: "No match" }), say("x"));
  expect(parts("changes")).toEqual([]);

  await send(finish("cancelled"));
  await expect.poll(() => texts("changes")).toEqual(["1 file changed +2 −2/app/a.ts  +2 −2"]);

  await toggle(part("change"));
  expect(part("diff")).toHaveTextContent(/one.*two.*three.*key /);
  expect(document.body.innerHTML).not.toContain(TOKEN);

  await setProps({ hidden: true });
  await setProps({});
  expect(states("change")).toEqual(["open"]);
});

test("a long list shows three files, and mounts few of the rest", async () => {
  const edits = Array.from({ length: 500 }, (_, at) => edit(`f${at}.ts`, "x", "y"));
  mount(undefined, { history: run(...edits, say("x"), finish()) });

  const more = await screen.findByRole("button", { name: "Show 497 more" });
  expect(parts("change")).toHaveLength(3);
  expect(trigger(part("topic"))).toHaveTextContent("Edited f0.ts, f1.ts and 498 more +500 −500");

  await naturally(() => more.click());
  await expect.poll(() => parts("change").length).toBeGreaterThan(3);
  expect(parts("change").length).toBeLessThan(120);
});

test("`Changes` joins a session's turns under one line, and draws nothing without edits", async () => {
  const first = run(edit("a.ts", "x", "y"), finish());
  const turns = reduceEvents(first, [begin("2"), ...edit("a.ts", "p", "q"), finish()]);
  const { rerender, container } = render(<Changes turns={turns} className="own" />);

  await screen.findByRole("button", { name: /^1 file changed 2 lines added/ });
  expect([part("changes").matches(".own"), parts("change")]).toEqual([true, []]);
  await toggle(part("changes"));
  expect(parts("change")).toHaveLength(1);

  rerender(<Changes turns={run(say("x"), finish())} />);
  await expect.poll(() => container.innerHTML).toBe("");
});

test("a server names the files, and claims no figure", () => {
  const turn = turnOf(edit("src/a.ts", "x", "y"), say("x"), finish());
  const html = renderToString(<Activity sessionId="s" turn={turn} />);
  expect(html).toMatch(/data-sf="changes".*Files changed.*src\/a\.ts/);
  expect(html).not.toContain("+1");
});
