import { screen } from "@testing-library/react";
import { expect, test } from "vitest";
import { finish, mount, part, say, toggle } from "../../testing/page.tsx";

const source = (id, url, more) => ({ type: "upsert", item: { type: "source", id, url, ...more } });

test("sources gather under the answer, each page once, and only a safe address is a link", async () => {
  const { send } = mount();
  await send(
    source("a", "https://www.example.com/a", { quote: "First" }),
    say("x"),
    source("b", "https://www.example.com/a", { title: "Guide", quote: "Second" }),
    source("c", "javascript:alert(1)"),
    finish(),
  );
  expect(part("sources")).toHaveTextContent("2 sources example.com");
  expect(part("answer").compareDocumentPosition(part("sources"))).toBe(
    Node.DOCUMENT_POSITION_FOLLOWING,
  );

  await toggle(part("sources"));
  const links = await screen.findAllByRole("link", {}, { timeout: 20_000 });
  expect(links.map(({ href }) => href)).toEqual(["https://www.example.com/a"]);
  expect(links[0].parentElement).toHaveTextContent("Guide example.comFirstSecond");
});
