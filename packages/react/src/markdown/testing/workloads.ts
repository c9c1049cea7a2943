const repeat = (count: number, make: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => make(index)).join("");

const item = (n: number) => `- Item ${n} has **bold** text, \`code\` and a few more words\n`;
const row = (n: number) => `| ${n} | file-${n}.ts | **changed** in this release | ${n * 7} ms |\n`;
const line = (n: number) => `const value${n} = compute(${n}, "text"); // note\n`;
const HEAD = "| Id | File | State | Time |\n|---|---|---|--:|\n";

const section = (n: number) =>
  `## Part ${n}\n\n` +
  repeat(
    2,
    () =>
      `${"Each line was **rounded** before the sum, see [the notes](https://a.test/n). ".repeat(2)}\n\n`,
  ) +
  `${repeat(4, item)}\n\`\`\`ts\n${repeat(4, line)}\`\`\`\n\n${HEAD}${repeat(3, row)}\n`;

/** Long answers, each of `size` sections, lines, rows or items. */
export const workloads = {
  mixed: (size: number) => repeat(size, section),
  fence: (size: number) => `\`\`\`ts\n${repeat(size, line)}`,
  table: (size: number) => HEAD + repeat(size, row),
  list: (size: number) => repeat(size, item),
};

const sentence = (n: number) =>
  `Line ${n} was **rounded** before the sum, see \`total\` in [the notes](/n).`;

/** Answers that are one long block from start to end. */
export const longBlocks = {
  "a sub-list under one item": (size: number) =>
    `1. Files\n${repeat(size, (n) => `   ${item(n)}`)}`,
  "a fence in an item": (size: number) =>
    `- Run\n\n  \`\`\`ts\n${repeat(size, (n) => `  ${line(n)}`)}`,
  "one paragraph": (size: number) => repeat(size, (n) => `${sentence(n)} `),
  "lines with no blank one": (size: number) => repeat(size, (n) => `${sentence(n)}\n`),
};
