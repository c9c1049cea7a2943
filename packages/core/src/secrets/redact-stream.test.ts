import fc from "fast-check";
import { expect, it } from "vitest";
import { createStreamRedactor } from "./redact-stream.ts";
import { redact } from "./redact.ts";
import { body, mixedText, PRIVATE_KEY, SETTINGS, TOKEN, TOKENS } from "./testing/samples.ts";

/** What is shown after each delta. The deltas take the given sizes in turn. */
function frames(text, sizes = [1], show = createStreamRedactor()) {
  const shown = [];

  for (let end = 0; end < text.length;) {
    end += sizes[shown.length % sizes.length];
    shown.push(show(text.slice(0, end), true));
  }

  return shown;
}

/** Each frame is a start of the final text, or of the text up to where the secret's body begins. */
function expectNoLeak(text, publicPart, options) {
  const final = redact(text, options);
  const shown = frames(text, [1], createStreamRedactor(options));

  expect(final).toContain("[redacted]");
  expect(
    shown.filter((frame) => !final.startsWith(frame) && !publicPart.startsWith(frame)),
  ).toEqual([]);
}

it.each(TOKENS)("never shows the body of a token of $kind", ({ prefix, token }) => {
  expectNoLeak(`I use ${token} here.`, `I use ${prefix}`);
});

it.each(SETTINGS)("never shows the value in %j", (text) => {
  expectNoLeak(`${text.replace("§", `abcdef${body(20)}`)} `, "");
});

it.each([
  PRIVATE_KEY,
  PRIVATE_KEY.replaceAll("\n", "\\n"),
  PRIVATE_KEY.replaceAll("\n", "\n 7 | "),
])("never shows a line of a private key (%#)", (key) => {
  expectNoLeak(`See ${key} here.`, `See ${key.slice(0, 31)}`);
});

it("never shows the body of a host's token", () => {
  expectNoLeak(`Use acme_${body(12)} now`, "Use acme_", { patterns: [/acme_\w{12}\b/] });
});

it.each([
  "I'll check (briefly) why the token expired, then 42 **more** files.",
  "我先检查文件，然后运行测试。",
  "Сначала проверю файл.",
])("shows %j as it arrives", (text) => {
  expect(frames(text)).toEqual(Array.from(text, (_, at) => text.slice(0, at + 1)));
});

it("agrees with redact however the text is split, and when called twice", () => {
  const sizes = fc.array(fc.integer({ min: 1, max: 400 }), { minLength: 3 });

  fc.assert(
    fc.property(mixedText, sizes, (start, sizes) => {
      const text = `${start}\n${"The end. ".repeat(30)}`;
      const show = createStreamRedactor();
      const twice = (part) => {
        const first = show(part, true);
        expect(show(part, true)).toBe(first);
        expect(first).toBe(createStreamRedactor()(part, true));

        return first;
      };

      expect(frames(text, sizes, twice).at(-1)).toBe(redact(text));
      expect(show(text, false)).toBe(redact(text));
    }),
  );
});

it("shows what it held back once the stream ends", () => {
  const show = createStreamRedactor();

  expect(show("See sk-learn", true)).toBe("See ");
  expect(show("See sk-learn", false)).toBe("See sk-learn");
});

it("starts again when the text is replaced", () => {
  const show = createStreamRedactor();
  const filler = "word ".repeat(2000);

  show(`${"a".repeat(TOKEN.length)} ${filler}`, true);

  expect(show(`${TOKEN} ${filler}more`, true)).toBe(`[redacted] ${filler}more`);
  expect(show("Short", true)).toBe("Short");
});

it("does not scan settled text again while it streams", () => {
  const show = createStreamRedactor({ patterns: [/first(?=.*last)/] });
  const text = `first ${"word ".repeat(2000)}`;

  show(text, true);

  expect(show(`${text}last`, true)).toBe(`${text}last`);
  expect(show(`${text}last`, false)).toMatch(/^\[redacted\]/);
});

it("keeps a huge secret hidden, and goes on after it", () => {
  const text = `token=${body(100_000)} ${"word ".repeat(4000)}`;
  const final = redact(text);
  const shown = frames(text, [500]);

  expect(shown.every((frame) => final.startsWith(frame))).toBe(true);
  expect(shown.at(-1)).toBe(final);
});
