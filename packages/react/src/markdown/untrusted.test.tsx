import { screen } from "@testing-library/react";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { safeUrl } from "./safe-url.ts";
import { chunkings, noise, prefixes } from "./testing/documents.ts";
import { copiedDefinition, hostile, hostileEnds, staircase } from "./testing/hostile.ts";
import { show } from "./testing/show.tsx";

const UNSAFE = [
  "javascript:alert(1)",
  "JaVaScRiPt:alert(1)",
  "data:text/html,x",
  "vbscript:x",
  "file:///notes.txt",
  "irc://a.test",
  "//a.test/x",
  "src/a.ts",
];

describe("HTML", () => {
  test.each([
    "return Promise<User>",
    "<script>alert(1)</script>",
    '<img src="x" onerror="alert(1)">',
    '<a href="https://a.test">x</a>',
    "<!-- hidden -->",
  ])("is shown as text: %s", (text) => {
    const { root } = show(text);
    expect(root.textContent).toBe(text);
    expect(root.querySelector("p *")).toBeNull();
  });
});

describe("a link", () => {
  test.each(UNSAFE)("to %s is only its text", (url) => {
    const { root } = show(`[a](${url}) [b][r] ![c](${url})\n\n[r]: ${url}`);

    expect(root.textContent).toBe("a b c");
    expect(root.querySelector("a, img")).toBeNull();
    expect(safeUrl(url)).toBeUndefined();
  });

  test.each(["https://a.test", "http://a.test/x?y=1", "mailto:a@a.test"])(
    "to %s opens apart",
    (url) => {
      show(`[a](${url})`);
      expect(screen.getByRole("link")).toHaveAttribute("href", url);
      expect(screen.getByRole("link")).toHaveAttribute("rel", "noopener noreferrer");
    },
  );

  test.each(["/orders/7", "./a", "../a", "?page=2", "#top", "tel:+15550100"])(
    "to %s opens in place, and reaches a host's own component",
    (url) => {
      const a = ({ href, target }) => <u title={href}>{target}</u>;
      const { root } = show(`[a](${url})`, {}, { options: { components: { a } } });
      expect(root.querySelector("p").innerHTML).toBe(`<u title="${url}"></u>`);
    },
  );

  test.each(["/\\\\a.test", "</\t/a.test>", "/&#10;/a.test", "/.//a.test", "\\\\/a.test"])(
    "to %s does not pass for a path and leave the origin",
    (url) => {
      const origin = show(`[a](${url})`).root.querySelector("a")?.origin;
      expect([undefined, location.origin]).toContain(origin);
    },
  );

  test("that a page would resolve against itself is spelled out", () => {
    expect(safeUrl("https:logout")).toBe("https://logout/");
  });
});

describe("an image", () => {
  const allowed = { options: { imageOrigins: [location.origin] } };

  test("is a link unless its origin is allowed", () => {
    const url = "https://img.example.test/a?d=private";
    const { root } = show(`![](${url})`, {}, allowed);

    expect(root.querySelector("img")).toBeNull();
    expect(screen.getByRole("link", { name: "Image" })).toHaveAttribute("href", url);
  });

  test("is not allowed by an address that only starts like the origin", () => {
    expect(
      show(`![a](${location.origin}@img.example.test/a)`, {}, allowed).root.querySelector("img"),
    ).toBeNull();
  });

  test("loads from an allowed origin, without a referrer", () => {
    show(`![Chart](${location.origin}/chart.png)`, {}, allowed);
    expect(screen.getByRole("img", { name: "Chart" })).toHaveAttribute(
      "referrerpolicy",
      "no-referrer",
    );
  });

  test("inside a link makes no second link", () => {
    show("[![Build](https://img.example.test/a)](https://a.test)");
    expect(screen.getByRole("link", { name: "Build" })).toHaveAttribute("href", "https://a.test");
  });
});

describe("text that is too costly to parse", () => {
  test.each(Object.entries(hostile))("is shown as it is: %s", (_, text) => {
    const view = show(`**Before**\n\n${text}`, { streaming: true });
    const lastLines = text.replace(/^- ```\n/, "");
    expect(view.root.textContent.endsWith(lastLines)).toBe(true);

    view.update(`**Before**\n\n${text}`);
    expect(view.root.textContent.endsWith(lastLines)).toBe(true);
    expect(view.root.querySelector("strong")).toHaveTextContent("Before");
  });

  test.each(Object.entries({ ...hostileEnds, staircase, copiedDefinition }))(
    "is plain from where the cost mounts: %s",
    (_, text) => {
      const plain = show(text).root.querySelector(".sf-literal").textContent;
      expect(plain.length).toBeGreaterThan(1000);
      expect(text.endsWith(plain)).toBe(true);
    },
  );

  test("does not spoil the paragraphs after it", () => {
    const { root } = show(`${hostile["50 KB of *a"]}\n\n**After**`);
    expect(root.querySelector("strong")).toHaveTextContent("After");
  });

  test.each(["10,000 >", "50 KB of *a", "nested brackets"])(
    "is ordinary code in a fence: %s",
    (name) => {
      const { root } = show(`\`\`\`\n${hostile[name]}\n\`\`\``);
      expect(root.querySelector("pre").textContent).toBe(hostile[name]);
    },
  );

  test("includes all that follows half a million characters", () => {
    const { root } = show(
      `\`\`\`\n${`${"a ".repeat(499)}\n`.repeat(500)}\`\`\`\n\n${"b ".repeat(300)}**c**`,
    );
    expect(root.querySelector(".sf-literal").textContent).toMatch(/^b b .*\*\*c\*\*$/);
  });
});

test("no mix of syntax throws, runs a script or loads anything, at any delta", () => {
  const property = fc.property(noise, chunkings, fc.boolean(), (text, sizes, plain) => {
    const view = show("", { streaming: true, plain });

    for (const [prefix, streaming] of [
      ...prefixes(text, sizes).map((one) => [one, true]),
      [text, false],
    ]) {
      view.update(prefix, streaming);

      // The second selector is the error boundary's fallback.
      expect(view.root.querySelector("script, img, [src], [onerror], p.sf-literal")).toBeNull();
      for (const link of view.root.querySelectorAll("a")) {
        expect(link.getAttribute("href")).toMatch(/^(https?:|mailto:|#sf)/);
      }
    }
    view.unmount();
  });
  fc.assert(property, { numRuns: 100 });
});
