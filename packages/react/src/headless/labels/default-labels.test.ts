import { expect, onTestFinished, test, vi } from "vitest";

const wordings = ({ duration, toolWords, tool, footer, composer, summary, answerProblems }) => [
  duration(1400),
  toolWords.read.tally(1),
  toolWords.read.tally(1200),
  toolWords.search.tally(2),
  toolWords.search.tally(1200),
  tool.lines(0),
  footer.tokens(1),
  footer.tokens(999_960),
  footer.cost(0, "USD"),
  footer.cost(0.0042, "USD"),
  footer.cost(1234.5, "EUR"),
  footer.cost(3, "credits"),
  composer.tooLarge("a", 1_999_999),
  summary.percent(99.9),
  answerProblems.minimum("Rate", 0.00005),
  answerProblems.minLength("Name", 1),
];

test("English is the same whatever the runtime's locale, and makes no formatter twice", async () => {
  // As on a machine that is set to Egyptian Arabic.
  const spies = ["NumberFormat", "PluralRules"].map((name) => {
    const Real = Intl[name];
    return vi.spyOn(Intl, name).mockImplementation(function (locale = "ar-EG", options) {
      return new Real(locale, options);
    });
  });
  onTestFinished(() => void vi.restoreAllMocks());
  const made = () => spies.map(({ mock }) => mock.calls.length);

  // Another test may have loaded the labels, and made their formatters.
  vi.resetModules();
  const { defaultLabels } = await import("./all-labels.ts");
  expect(made()).toEqual([0, 0]);

  expect(wordings(defaultLabels)).toEqual([
    "1.4s",
    "Read 1 file",
    "Read 1,200 files",
    "Searched twice",
    "Searched 1,200 times",
    "0 lines",
    "1 token",
    "1M tokens",
    "$0.00",
    "$0.0042",
    "€1,234.50",
    "3 credits",
    "a was not attached: it is over 1.9 MB.",
    "99%",
    'The answer to "Rate" must be at least 0.00005.',
    'The answer to "Name" must have at least 1 character.',
  ]);

  const once = made();
  expect(once[0]).toBeGreaterThan(0);
  wordings(defaultLabels);
  expect(made()).toEqual(once);
});
