import type { Meta, StoryObj } from "@storybook/react-vite";
import "katex/dist/katex.min.css";
import { Fragment, useEffect, useState } from "react";
import rehypeKatex from "rehype-katex";
import remarkMath from "remark-math";
import { expect, waitFor } from "storybook/test";
import { ActivityProvider, FinalAnswer, type FenceProps } from "../index.ts";

const ANSWER = `## Why the total was off by a cent

Each line was rounded before summing, so three items at \`$3.335\` came to **$10.02** instead of **$10.01**.[^1] The total is now rounded *once*, as [the pricing rules](https://example.com/pricing) ask.

\`\`\`ts
export function total(items: Item[]): number {
  // Round once, at the end.
  const exact = sum(items.map(lineTotal));
  return items.length > 0 ? roundCents(exact, "half-up") : 0;
}
\`\`\`

| Basket | Before | After | Note |
|---|--:|--:|---|
| One item | $3.34 | $3.34 | Unchanged |
| Three items | $10.02 | $10.01 | The reported case |
| With a coupon | $9.03 | $9.01 | Two roundings removed |

### What is left

1. Release the fix.
2. Refund the orders that were overcharged:
   - 212 in March
   - 187 in April

- [x] All 48 tests pass
- [ ] Tell the support team

> Invoices that were already sent are ~~rewritten~~ left as they are.

[^1]: 3 × 3.34, against 10.005 rounded half up.
`;

const CODE = `\`\`\`python
@cache
def retry(call, attempts=3):
    """Runs a call again after a timeout."""
    return next((result for result in map(attempt, [call] * attempts) if result is not None), None)  # A long line scrolls.
\`\`\`

\`\`\`diff
@@ -13,1 +13,2 @@
- return sum(lines.map(roundCents));
+ const exact = sum(lines);
+ return roundCents(exact);
\`\`\`

\`\`\`json
{ "path": "src/cart/total.ts", "lines": 41, "changed": true }
\`\`\`

\`\`\`
npm test
\`\`\`
`;

const UNTRUSTED = `HTML is text: <script>alert(1)</script>, <img src=x onerror=alert(1)>, Promise<User>.

An image is not fetched, but linked: ![a tracking pixel](https://img.example.test/a?d=private)

[This](javascript:alert(1)) is not a link.

Text that is too costly to parse stays as it is:

${"*a".repeat(600)}
`;

const MATH = String.raw`Rounding each of \(n\) lines, priced between $12 and $30, can move the total by

$$
\left| \sum_{i=1}^{n} \operatorname{round}(x_i) - \sum_{i=1}^{n} x_i \right| \le \frac{n}{2}
$$

cents, where rounding once moves it by at most $\tfrac{1}{2}$.
`;

const AS_MODELS_WRITE = [
  "Host: db.example.com\nPort: 5432",
  "| Plan | Includes |\n|---|---|\n| Team | 10 seats<br>Priority support |",
  "With no math plugin, \\(a_1 * b_2\\) stays as it is, and so does\n\\[\na\n=\nb\n\\]",
  "```md\n# Install\n\n```sh\nnpm install stepfold\n```\n```",
  "See [order 7](/orders/7), or call [support](tel:+15550100).",
  "详见https://example.com/docs，**然后**重试。",
  "`npm test` מריץ את כל הבדיקות.",
  "```\nA long line with no language scrolls beside the Copy button, and never goes under it, however narrow the page is.\n```",
].join("\n\n");

const DIAGRAM = `An order goes through three steps:

\`\`\`mermaid
graph LR
  Cart --> Payment --> Shipping
\`\`\`

\`\`\`ts
const order = await checkout(cart);
\`\`\`
`;

/** A stand-in for Mermaid, which draws one chain of boxes. A real host calls `mermaid.render` here. */
function StandInDiagram({ code, language, streaming, Default }: FenceProps) {
  const steps = /.*-->.*/.exec(code)?.[0].split("-->");
  if (streaming || !steps) return <Default code={code} language={language} />;

  const box = { padding: "0.4em 0.9em", border: "1px solid", borderRadius: 8 };
  return (
    <figure style={{ margin: 0 }}>
      <div style={{ display: "flex", flexWrap: "wrap", alignItems: "center", gap: 8 }}>
        {steps.map((step, at) => (
          <Fragment key={step}>
            {at > 0 && "→"}
            <span style={box}>{step.trim()}</span>
          </Fragment>
        ))}
      </div>
      <figcaption style={{ marginTop: 4, fontSize: 13 }}>
        Drawn by a stand-in, not by Mermaid
      </figcaption>
    </figure>
  );
}

const WITH_DIAGRAMS = { fences: { mermaid: StandInDiagram } };
const WITH_MATH = { remarkPlugins: [remarkMath], rehypePlugins: [rehypeKatex] };

/** What any answer may hold. `FinalAnswer` draws it here, as a conversation does. */
const meta = { title: "Parts/Markdown", component: FinalAnswer } satisfies Meta<typeof FinalAnswer>;

export default meta;
type Story = StoryObj<typeof meta>;

export const RichDocument: Story = { args: { text: ANSWER } };

/** A scripted stream. Half-written syntax never shows, and finished blocks are not parsed again. */
export const Streaming: Story = {
  ...RichDocument,
  render: function Example() {
    const [length, setLength] = useState(0);
    const streaming = length < ANSWER.length;

    useEffect(() => {
      if (!streaming) return undefined;
      const timer = setInterval(() => setLength((shown) => shown + 6), 30);
      return () => clearInterval(timer);
    }, [streaming]);

    return <FinalAnswer text={ANSWER.slice(0, length)} streaming={streaming} />;
  },
  play: async ({ canvas }) => {
    await canvas.findByText("$10.02", { selector: "strong" }, { timeout: 10_000 });
  },
};

export const Code: Story = {
  args: { text: CODE },
  play: async ({ canvas }) => {
    await canvas.findByText("def", { selector: ".sf-code-keyword" }, { timeout: 10_000 });
    await canvas.findByText('"path"', { selector: ".sf-code-name" }, { timeout: 10_000 });
  },
};

export const CodeInTheDark: Story = { ...Code, tags: ["!autodocs"], globals: { theme: "dark" } };

export const UntrustedInput: Story = {
  args: { text: UNTRUSTED },
  play: async ({ canvasElement }) => {
    await expect(canvasElement.querySelector("script, img, em")).toBeNull();
  },
};

/** The host adds `remark-math` and `rehype-katex`. Without them, a dollar sign is text. */
export const MathThroughAPlugin: Story = {
  args: { text: MATH },
  render: (args) => (
    <ActivityProvider markdown={WITH_MATH}>
      <FinalAnswer {...args} />
    </ActivityProvider>
  ),
  play: async ({ canvasElement }) => {
    await waitFor(() => expect(canvasElement.querySelectorAll(".katex")).toHaveLength(3));
  },
};

export const AsModelsWriteIt: Story = { args: { text: AS_MODELS_WRITE } };

/** The host draws `mermaid` fences, here with a stand-in. Other languages keep the built-in block. */
export const OneLanguageDrawnByTheHost: Story = {
  args: { text: DIAGRAM },
  render: (args) => (
    <ActivityProvider markdown={WITH_DIAGRAMS}>
      <FinalAnswer {...args} />
    </ActivityProvider>
  ),
  play: async ({ canvas }) => {
    await expect(canvas.getByRole("figure")).toHaveTextContent("Cart→Payment→Shipping");
    await expect(canvas.getByRole("group", { name: "Code (ts)" })).toBeVisible();
  },
};
