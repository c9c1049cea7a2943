import { createElement, Fragment } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import remarkMath from "remark-math";
import { describe, expect, test } from "vitest";
import { hasEndlessWord } from "./plain-text.tsx";
import { createIncremental } from "./incremental.ts";
import { defaultMarkdownLabels } from "../headless/props/markdown-context.ts";
import { createParser } from "./parse.ts";
import { createRender } from "./render.ts";
import { prefixes } from "./testing/documents.ts";

const policy = { idPrefix: "", imageOrigins: [], labels: defaultMarkdownLabels };
const components = { pre: "pre", table: "table" };

function setUp(remarkPlugins = []) {
  const render = createIncremental({
    parse: createParser(remarkPlugins, false),
    render: createRender({ remarkPlugins, components }, policy),
    hasPlugins: remarkPlugins.length > 0,
  });

  return (text, streaming) =>
    renderToStaticMarkup(createElement(Fragment, null, render(text, streaming)))
      .replaceAll(/ (?:dir|target|rel|data-streaming)="[^"]*"/g, "")
      .replaceAll("<br/>\n", "<br>");
}

/** The HTML of a text, which must be the same streamed, both before the stream's end and after. */
function html(text, plugins?) {
  const whole = setUp(plugins)(text, false);
  const streamed = setUp(plugins);
  for (const prefix of prefixes(text, [text.length > 500 ? 997 : 3])) streamed(prefix, true);

  expect(streamed(`${text}\n\n`, true)).toBe(whole);
  expect(streamed(`${text}\n\n`, false)).toBe(whole);
  return whole;
}

const source = (text) => `<p><span class="sf-literal">${text}</span></p>`;
const math = (tex) => `<code class="language-math">${tex}</code>`;

describe("a line break", () => {
  test.each([
    ["Host: a\nPort: 80", "<p>Host: a<br>Port: 80</p>"],
    ["a  \nb\\\nc", "<p>a<br>b<br>c</p>"],
    ["- **a\n  b**\n  c", "<li><strong>a<br>b</strong><br>c</li>"],
    ["> a\n> b", "<p>a<br>b</p>"],
    ["|h|\n|-|\n|a<br>b<BR/>**c<br />d**|", "<td>a<br>b<br><strong>c<br>d</strong></td>"],
    ["|h|\n|-|\n|`<br>` <br x>|", "<td><code>&lt;br&gt;</code> &lt;br x&gt;</td>"],
    ["Use <br> here", "<p>Use &lt;br&gt; here</p>"],
  ])("in %j", (text, shown) => expect(html(text)).toContain(shown));
});

describe("a formula", () => {
  test.each(["\\(x^2\\)", "So \\(a*b*c_1 \\{d\\}\\) and \\[ e\\,f \\].", "So $$a*b*c \\\\ d$$."])(
    "is its source in %j",
    (text) => expect(html(text)).toBe(`<p>${text}</p>`),
  );

  test.each(["\\[\na\n=\nb\n\\]", "$$\na\n- b\n\n# c\n$$", "\\[ a\n+ b \\]", "\\[x^2\\]"])(
    "is its source, with text straight before and after, in %j",
    (text) => {
      expect(html(`So:\n${text}\n**b**`)).toBe(
        `<p>So:</p>\n${source(text)}\n<p><strong>b</strong></p>`,
      );
    },
  );

  test.each([
    ["1. So\n   \\[\n   a\n   =\n   \\]\n2. b", "\\[\na\n=\n\\]</span>"],
    ["> \\[\n> a\nb", "</blockquote>\n<p>b</p>"],
    ["So \\[\na\n=\nb\n\\]", "<p>So \\[<br>a<br>=<br>b<br>\\]</p>"],
    ["$$ is the process\n\n**a**", "<strong>a</strong>"],
    ["\\[1\\] and \\[a b] **c**", "<p>[1] and [a b] <strong>c</strong></p>"],
    ["`\\(` and \\\\(a\\\\)", "<p><code>\\(</code> and \\(a\\)</p>"],
    ["\\(x\\) it\n===", "<h1>\\(x\\) it</h1>"],
  ])("ends where it should in %j", (text, shown) => expect(html(text)).toContain(shown));

  test.each([
    ["So \\(x^2\\).", `<p>So ${math("x^2")}.</p>`],
    ["\\[\na\n=\nb\n\\]", `<pre>${math("a\n=\nb")}</pre>`],
    ["$$a\n+ b$$\nc", `<pre>${math("a\n+ b")}</pre>\n<p>c</p>`],
    ["$5, or $x$", `<p>$5, or ${math("x")}</p>`],
    ["$$y$$", `<p>${math("y")}</p>`],
  ])("is math with remark-math in %j", (text, shown) => {
    expect(html(text, [remarkMath])).toBe(shown);
  });

  test.each(["$12 and $30", "$12-$30", "$7–$", "12$ or 30$", "$HOME/$USER", "US$5,\nUS$6"])(
    "is not seen in %j, even with remark-math",
    (text) => expect(html(text, [remarkMath])).toBe(`<p>${text.replace("\n", "<br>")}</p>`),
  );
});

test.each([
  ["So \\(a*b", "<p>So</p>"],
  ["So \\(a [b\\) **c", "<p>So \\(a [b\\) <strong>c</strong></p>"],
  ["$$ a *b", source("$$ a *b")],
  ["|h|\n|-|\n|a<br", "<td>a</td>"],
])("the live end of %j shows no half-written syntax", (text, shown) => {
  expect(setUp()(text, true)).toContain(shown);
});

describe("a fence of Markdown", () => {
  test.each([
    "# A\n\n```js\nlet a;\n\nlet b;\n```\n\nMore\n\n```sh\nls\n```",
    "Run:\n```\nnpm i\n```\nDone",
    "```md\n```js\na\n```\n```",
    "1. Run\n   ```sh\n   ls\n   ```",
    "No fence",
  ])("is one block around %j", (inner) => {
    expect(html(`\`\`\`markdown\n${inner}\n\`\`\`\nAfter`)).toBe(
      `<pre><code class="language-markdown">${inner}\n</code></pre>\n<p>After</p>`,
    );
  });

  test("holds fences inside an item too", () => {
    expect(html("- ```md\n  ```js\n  a\n  ```\n  b\n  ```\n- c")).toContain("```js\na\n```\nb\n<");
  });

  test.each(["````md\n```js\n````", "```text\n```js\n```"])(
    "ends as CommonMark says: %j",
    (text) => {
      expect(html(`${text}\n\nAfter`)).toContain("<p>After</p>");
    },
  );
});

describe("a bare address", () => {
  const link = (url, href = url) => `<a href="${href}">${url}</a>`;
  const url = "https://a.test/x";

  test.each([
    [`见${url}。然后`, `见${link(url)}。然后`],
    [`${url}，**好**、${url}）`, `${link(url)}，<strong>好</strong>、${link(url)}）`],
    [`**${url}**：好`, `<strong>${link(url)}</strong>：好`],
    [`「${url}_(y)」(${url})。`, `「${link(`${url}_(y)`)}」(${link(url)})。`],
    ["見てwww.a.test！", `見て${link("www.a.test", "http://www.a.test")}！`],
    [`${url}/中。`, `${link(`${url}/中`, `${url}/%E4%B8%AD`)}。`],
    [`[${url}](${url})。`, `${link(url)}。`],
  ])("ends at Chinese or Japanese punctuation in %s", (text, shown) => {
    expect(html(text)).toBe(`<p>${shown}</p>`);
  });
});

test.each([
  [
    "log lines",
    "[12:00:01] [INFO] [db_pool] checked that a < b && 2 * 3 in C:\\x, and all is **ok**\n",
  ],
  ["fields", "**Field:** `value`, [more](/a)\n"],
])("200 %s with no blank line are still Markdown", (_, line) => {
  expect(setUp()(line.repeat(200), false).match(/<strong>/g)).toHaveLength(200);
});

test("a word of 1,000 characters is found wherever it starts, and a shorter one is not", () => {
  for (const start of [0, 1, 499, 500, 501, 40_000]) {
    const holds = (length) => hasEndlessWord(`${" ".repeat(start)}${"a".repeat(length)}`);
    expect([holds(999), holds(1000)]).toEqual([false, true]);
  }
});
