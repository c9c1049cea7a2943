// Every line that can end a delta carries a mark such as `w12x`, which is looked for in the DOM.

export const repeat = (count: number, make: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => make(index)).join("");

const item = (n: number) => `- Item w${n}x has **bold** text, \`code\` and a few more words\n`;
const row = (n: number) => `| w${n}x | file-${n}.ts | **changed** in this release | ${n} ms |\n`;
export const line = (n: number) => `const w${n}x = compute(${n}, "some text"); // a note\n`;
const HEAD = "| Id | File | State | Time |\n|---|---|---|--:|\n";

const paragraph = (n: number) =>
  `Each line of w${n}x was **rounded** before the sum was taken, so the total drifts by a cent. ` +
  "See [the notes](https://example.com/notes) for the cases that were checked.\n\n";

/** About 1 KB: a heading, paragraphs, a list, a fence and a table. */
export function section(n: number): string {
  let mark = n * 20;
  const lines = (count: number, make: (n: number) => string) => repeat(count, () => make(mark++));

  return (
    `## Part ${n}\n\n${lines(2, paragraph)}${lines(4, item)}\n` +
    `\`\`\`ts\n${lines(3, line)}\`\`\`\n\n${HEAD}${lines(3, row)}\n`
  );
}

/** An answer, and how much of it is there before the first delta. */
export type Answer = { readonly text: string; readonly start: number; readonly type?: "reasoning" };

const whole = (text: string): Answer => ({ text, start: 0 });

const sentence = (n: number) =>
  `Each line of w${n}x was **rounded** before the sum was taken, so \`total\` drifts by a cent.`;

/** One block that never ends, after `start` characters of it. */
const blocks = {
  subList: (start: number) => ({ text: `1. Files\n${repeat(450, (n) => `   ${item(n)}`)}`, start }),
  itemFence: (start: number) => ({
    text: `1. Run this:\n\n   \`\`\`ts\n${repeat(450, (n) => `   ${line(n)}`)}`,
    start,
  }),
  paragraph: (start: number) => ({ text: repeat(300, (n) => `${sentence(n)} `), start }),
  lines: (start: number) => ({ text: repeat(700, (n) => `${sentence(n)}\n`), start }),
};

export const answers = {
  short: () => whole(repeat(8, (n) => section(n + 1e6))),
  mixed: () => ({ text: repeat(50, section), start: 40_000 }),
  fence: () => ({ text: `\`\`\`ts\n${repeat(1000, line)}`, start: 40_000 }),
  table: () => ({ text: HEAD + repeat(400, row), start: (HEAD + repeat(300, row)).length }),
  list: () => ({ text: repeat(400, item), start: repeat(300, item).length }),
  burst: () => whole(repeat(70, section).slice(0, 60_000)),
  quotes: () => whole(`${">".repeat(10_000)} w1x\n`),
  stars: () => whole(`${"*a".repeat(25_000)} w1x\n`),
  subList2: () => blocks.subList(2000),
  subList20: () => blocks.subList(20_000),
  itemFence2: () => blocks.itemFence(2000),
  itemFence20: () => blocks.itemFence(20_000),
  paragraph2: () => blocks.paragraph(2000),
  paragraph20: () => blocks.paragraph(20_000),
  reasoning5: () => ({ ...blocks.lines(5000), type: "reasoning" }),
  reasoning50: () => ({ ...blocks.lines(50_000), type: "reasoning" }),
  pairs: () => whole(`${"*a* ".repeat(12_500)}w1x\n`),
  brackets: () => whole(`${"[a] ".repeat(12_500)}w1x\n`),
  fields: () => whole(repeat(2000, (n) => `**Field:** value w${n}x\n`)),
  tinyItems: () => whole(`${"- a\n".repeat(12_000)}- w1x\n`),
  formulas: () => whole(`${"\\(a ".repeat(12_500)}w1x\n`),
} satisfies Record<string, () => Answer>;

/** The last mark on a finished line or, where there is none, in a finished sentence. An unfinished one may rightly be held back. */
export function lastMark(text: string): string | undefined {
  return text
    .slice(0, text.lastIndexOf("\n") + 1 || text.lastIndexOf(".") + 1)
    .match(/w\d+x/g)
    ?.at(-1);
}
