import { createActivityStore } from "@stepfold/store";
import { fireEvent, render, screen } from "@testing-library/react";
import { StrictMode } from "react";
import { renderToString } from "react-dom/server";
import { beforeAll, describe, expect, test } from "vitest";
import { ActivityProvider, ApprovalCard, ToolRow } from "../../index.ts";
import { de } from "../../locales/de.ts";
import { done, edit, envelope, paint, pixel, testRun } from "./testing/calls.ts";

const TOKEN = `ghp_${"aB3x".repeat(9)}`;

const row = (call, settings = {}) => (
  <StrictMode>
    <ActivityProvider {...settings}>
      <ToolRow call={call} defaultOpen />
    </ActivityProvider>
  </StrictMode>
);
const open = (call, settings = {}) => render(row(call, settings)).container;
const part = (name) => document.querySelector(`[data-sf=${name}]`);
const texts = (selector) =>
  [...document.querySelectorAll(selector)].map((each) => each.textContent);
const press = (name) => fireEvent.click(screen.getByRole("button", { name }));

// Once loaded, the views draw at once, so no test below has to wait.
beforeAll(async () => {
  const { unmount } = render(row(edit));

  await screen.findByRole("button", { name: "Raw data" }, { timeout: 30_000 });
  await screen.findByText("+2", {}, { timeout: 30_000 });
  unmount();
}, 60_000);

describe("a diff", () => {
  test("has its counts on the row, and its raw arguments one press away", () => {
    const page = open(edit);
    expect(screen.getByRole("button", { name: /2 lines added, 1 line removed/ })).toHaveTextContent(
      "+2 −1",
    );
    expect(texts("[data-sf=diff] del")).toEqual(["return sum(lines.map(roundCents));"]);
    expect(page).not.toHaveTextContent("old_string");

    press("Raw data");
    expect(page).toHaveTextContent("old_string");
  });

  test.each(["failed", "denied"])("that %s has no counts, and says why", (status) => {
    const page = open({ ...edit, status, error: "Not today" });
    expect(page).not.toHaveTextContent("+2");
    expect(page.querySelector(".sf-details")).toHaveTextContent("Not today");
  });

  test("masks a private key whose first line is folded away", () => {
    const body = Array.from({ length: 12 }, (_, at) => `${"MIIEvQ9x".repeat(7)}Line${at + 1000}`);
    const key = ["-----BEGIN PRIVATE KEY-----", ...body, "-----END PRIVATE KEY-----"].join("\n");
    open(done("Edit", { path: "k", old_string: key, new_string: key.replace("1009", "2009") }));

    expect(texts("[data-sf=diff] :is(del, ins)")).toEqual(["[redacted]", "[redacted #2]"]);
    expect(part("diff")).not.toHaveTextContent("MIIE");
  });

  test("draws the start of a long file and says what is left", () => {
    const page = open(done("Write", { path: "a", content: "line\n".repeat(20_000) }));
    const drawn = texts("[data-sf=diff] ins").length;
    expect(drawn).toBeLessThan(250);
    expect(page).toHaveTextContent(`${(20_000 - drawn).toLocaleString("en")} more lines not shown`);

    press("Show more");
    expect(texts("[data-sf=diff] ins").length).toBeGreaterThan(drawn);
  });

  test("that is malformed is plain text", () => {
    expect(open(done("apply_patch", "@@ -1,9 +1,9 @@\n-half"))).toHaveTextContent(
      "@@ -1,9 +1,9 @@",
    );
    expect(part("diff")).toBeNull();
  });
});

describe("an edit to approve", () => {
  const ask = (name, input, changes?) =>
    render(<ApprovalCard call={{ name, status: "awaiting-approval", input, changes }} />).container;

  test("shows every other argument, names control characters and masks only a token", () => {
    const new_string = `a\u202eb ${TOKEN};reboot`;
    const card = ask("Edit", { file_path: "a.sh", old_string: "a", new_string, mode: "0777" });
    expect(card).toHaveTextContent("a.sh");
    expect(texts("dt, dd")).toEqual(["mode", "0777"]);
    expect(texts("ins")).toEqual(["aU+202Eb [redacted];reboot"]);

    press("Reveal secrets");
    expect(part("diff")).toHaveTextContent(TOKEN);
    press("Raw arguments");
    expect(texts("dt")).toEqual(["old_string", "new_string", "mode"]);
  });

  test("keeps a list of edits on show if the diff leaves any of its fields out", () => {
    ask("MultiEdit", { path: "a", edits: [{ oldText: "a", newText: "b", after: "run" }] });
    expect(texts("ins")).toEqual(["b"]);
    expect(texts("dd").join()).toContain('"after": "run"');
  });

  test("draws what the arguments say, not what the source reports", () => {
    ask("Write", { path: "a", content: "real" }, [{ path: "a", newText: "claimed" }]);
    expect(texts("ins")).toEqual(["real"]);
  });

  test("keeps the whole command beside a reported diff", () => {
    const card = ask("Bash", { command: "echo b > a; reboot" }, [{ path: "a", newText: "b" }]);
    expect(card).toHaveTextContent("echo b > a; reboot");
    expect(texts("ins")).toEqual(["b"]);
  });

  test("names every file of a patch", () => {
    ask("apply_patch", envelope);
    expect(texts("[data-path]")).toEqual([
      "src/cart/round.ts · new file",
      "src/cart/sum.ts moved to src/cart/total.ts",
      "src/cart/legacy.ts · deleted",
    ]);
  });
});

describe("a terminal", () => {
  const shell = (output) => done("Bash", { command: "npm test" }, output);

  test("shows the command, the output and the exit code", () => {
    const page = open({ ...shell(undefined), status: "failed", error: testRun, exitCode: 1 });
    expect(texts("kbd")).toEqual(["npm test"]);
    expect(texts("samp")[0]).toMatch(/^Collected 48 tests\n✓ cart/);
    expect(page).toHaveTextContent("exit code 1");
  });

  test("keeps the newest line of live output in view, and when it ends", () => {
    const output = "building\n".repeat(5000);
    const { rerender, container } = render(row({ ...shell(output), status: "running" }));
    rerender(row(shell(`${output}${paint(32, "finished")}`)));

    const last = screen.getByText("finished");
    const frame = last.closest(".sf-clamp > div").getBoundingClientRect();
    expect(frame.height).toBeLessThan(250);
    expect(last.getBoundingClientRect().bottom).toBeLessThanOrEqual(frame.bottom);
    expect(container).toHaveTextContent(/[\d,]+ earlier characters not shown/);
  });

  test.each(["light", "dark"])("has AA contrast for all 256 colours in the %s theme", (theme) => {
    const codes = Array.from({ length: 256 }, (_, at) => [`38;5;${at}`, `48;5;${at}`]).flat();
    const call = shell([...codes, 2, 7].map((code) => paint(code, "x")).join(""));
    render(<ToolRow call={call} defaultOpen data-theme={theme} />);

    const canvas = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
    function luminance(...layers) {
      for (canvas.fillStyle of layers) canvas.fillRect(0, 0, 1, 1);
      const [red, green, blue] = [...canvas.getImageData(0, 0, 1, 1).data].map((value) =>
        value <= 10 ? value / 3294 : ((value / 255 + 0.055) / 1.055) ** 2.4,
      );
      return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
    }

    const surface = getComputedStyle(part("terminal")).backgroundColor;
    const styles = [...document.querySelectorAll("samp span span")].map((run) =>
      getComputedStyle(run),
    );
    expect(new Set(styles.map(({ color }) => color)).size).toBeGreaterThanOrEqual(8);
    for (const { color, backgroundColor } of styles) {
      const ratio = luminance(color) / luminance(surface, backgroundColor);
      expect(Math.max(ratio, 1 / ratio)).toBeGreaterThanOrEqual(4.5);
    }
  });
});

test("a file loses the tool's line numbers and is highlighted by its extension", async () => {
  const page = open(done("Read", { path: "a.ts" }, "    7→const a = 1;\n    8→// b"));
  expect(page).toHaveTextContent("From line 7");
  expect(texts("pre")).toEqual(["const a = 1;\n// b"]);
  expect(await screen.findByText("const", {}, { timeout: 30_000 })).toHaveClass("sf-code-keyword");
});

test.each([
  ["json", "[1, 2]"],
  ["xml", "<a>1</a>"],
])("an unknown tool's %s keeps the plain view, in colour", (language, output) => {
  expect(open(done("lookup", { id: 1 }, output))).toHaveTextContent("Arguments");
  expect(texts(`[data-language=${language}] pre`)).toContain(output);
});

test("search results are links only where that is safe", () => {
  const results = [
    { url: "https://a.test/", title: "Good" },
    { url: "javascript:alert(1)", title: "Script" },
    { url: `https://a.test/?k=${TOKEN}`, title: "Secret" },
  ];
  expect(open(done("web_search", { query: "q" }, results)).innerHTML).not.toContain(TOKEN);
  expect(texts("li a")).toEqual(["Good", "Script", "Secret"]);
  expect(texts("a[href]")).toEqual(["Good"]);
});

test("matches are grouped under their files", () => {
  open(done("Grep", { pattern: "x" }, "a.ts:1:x\na.ts:9:xx\nb.ts:2:xxx"));
  expect(texts("[data-path], [data-line]")).toEqual(["a.ts", "x", "xx", "b.ts", "xxx"]);
});

test("an image in the output is shown, and a remote one only from an allowed origin", () => {
  const url = `${location.origin}/chart.png`;
  const call = done("screenshot", {}, [
    { type: "image", data: pixel, mimeType: "image/png" },
    { type: "image_url", image_url: { url } },
  ]);
  const { rerender } = render(row(call));
  expect(screen.getAllByRole("img")).toHaveLength(1);
  expect(screen.getByRole("link")).toHaveAttribute("href", url);

  rerender(row(call, { markdown: { imageOrigins: [location.origin] } }));
  expect(screen.getAllByRole("img")).toHaveLength(2);
});

test("a to-do tool shows its list", () => {
  open(done("update_plan", { plan: [{ step: "Fix it", status: "in_progress" }] }));
  expect(screen.getByRole("listitem")).toHaveTextContent("In progress Fix it");
});

test("a subagent's prompt and Markdown result follow its steps", () => {
  const call = done("Task", { description: "d", prompt: "Count them" }, "There are **21**");
  const { container } = render(
    <ToolRow call={call} defaultOpen>
      its steps
    </ToolRow>,
  );
  expect(container).toHaveTextContent(/its steps.*Count them.*There are 21/);
  expect(texts("strong")).toEqual(["21"]);
});

test("arguments that are arriving name the target and draw the diff, without counts", () => {
  open({ name: "Write", status: "pending", inputText: '{"path":"a.ts","content":"one\\ntwo' });
  expect(texts(".sf-target")).toEqual(["a.ts"]);
  expect(texts("ins")).toEqual(["one", "two"]);
});

test("a row says how its call was approved, and its risk", () => {
  open({ ...edit, approvalMethod: "session", risk: "low" });
  expect(screen.getByRole("button", { name: /Low risk.*Session remembered/ })).toBeVisible();
});

test("a host's view replaces the built-in one", () => {
  expect(open(edit, { tools: { Edit: { Details: () => "mine" } } })).toHaveTextContent("mine");
  expect(part("diff")).toBeNull();
});

test("the plain view shows where the others have not loaded, as on a server", () => {
  expect(renderToString(row(edit))).toContain("old_string");
});

test("the start of a huge structure is masked JSON", () => {
  const rows = Array.from({ length: 20_000 }, (_, id) => ({ id, password: "correct-horse-42" }));
  const page = open(done("dump", undefined, rows));
  press("Raw data");
  expect(texts("[data-language=json] pre")[0]).toContain('"password": "[redacted]"');
  expect(page).not.toHaveTextContent("horse");
  expect(page).toHaveTextContent("more characters are not shown");
});

describe.each(["unknown", "Read", "Bash", "Grep", "Task", "WebFetch", "Edit"])("%s", (name) => {
  const cycle = { self: {} };
  cycle.self = cycle;

  test.each([
    [0, "0"],
    [false, "false"],
    ["", "(empty)"],
    [null, "null"],
    [cycle, "[circular]"],
    [12345n, "12345"],
  ])("shows the output %s", (output, text) => {
    open(done(name, { command: "c", prompt: "p" }, output));
    expect(document.querySelector(".sf-details")).toHaveTextContent(text);
  });

  test("draws only the start of a 5 MB line, and says so", () => {
    const page = open(done(name, { command: "c" }, "word ".repeat(1_000_000)));
    expect(page.textContent.length).toBeLessThan(12_000);
    expect(page).toHaveTextContent(/4,99\d,\d+ more characters are not shown/);
  });
});

describe("a tool that the kit has never heard of", () => {
  const rows = [
    { month: "October", order_count: 412 },
    { month: "November", order_count: 530 },
  ];
  const mcp = (...texts) => ({ content: texts.map((text) => ({ type: "text", text })) });
  const result = (output, settings) => open(done("run_sql", { sql: "select 1" }, output), settings);
  const header = () => part("tool").querySelector("button");

  test.each([
    ["a list", rows],
    ["JSON text", JSON.stringify(rows)],
    ["one field", { rows, rowCount: 2 }],
    ["an envelope", { count: 2, data: { items: rows } }],
    ["MCP content", mcp(JSON.stringify({ data: rows }))],
    ["a block for each", mcp(...rows.map((each) => JSON.stringify(each)))],
    ["structuredContent", { ...mcp("Two"), structuredContent: { result: rows } }],
    ["columns and rows", { columns: Object.keys(rows[0]), rows: rows.map(Object.values) }],
  ])("has like records as a table, from %s", (_shape, output) => {
    const page = result(output);
    expect(header()).toHaveTextContent("Ran SQL select 1 2 rows");
    expect(texts("th")).toEqual(["Month", "Order count"]);
    expect(texts("td")).toEqual(["October", "412", "November", "530"]);

    expect(page).not.toHaveTextContent("order_count");
    press("Raw data");
    expect(page).toHaveTextContent("order_count");
  });

  test("has an object as labelled values, with every digit and every falsy value", () => {
    result(
      '{"orderId":1234567890123456789,"paid":false,"due":0,"note":null,"items":[{"sku":"A"}]}',
    );
    expect(texts("dt")).toEqual(["Order ID", "Paid", "Due", "Note"]);
    expect(texts("dd")).toEqual(["1234567890123456789", "false", "0", "null"]);
    expect(header()).not.toHaveTextContent("1 row");
  });

  test("links only to safe addresses that hold no secret", () => {
    const urls = ["https://a.test/1", "javascript:alert(1)", `https://a.test/?key=${TOKEN}`];
    const hits = result(urls.map((url) => ({ title: "A page", url })));
    expect(header()).toHaveTextContent("3 results");
    const table = result(urls.map((url) => ({ url, price: 3 })));

    for (const page of [hits, table]) {
      expect([...page.querySelectorAll("a[href]")].map(({ href }) => href)).toEqual([urls[0]]);
      expect(page.innerHTML).not.toContain("aB3x");
    }
  });

  test.each([
    [[{ user: "ada", password: "c0rrect-h0rse" }]],
    [[{ name: "DB_PASSWORD", value: "c0rrect-h0rse" }]],
    [{ name: "DB_PASSWORD", value: "c0rrect-h0rse" }],
    [{ columns: ["user", "password"], rows: [["ada", "c0rrect-h0rse"]] }],
    [{ account: { api_key: "c0rrect-h0rse" }, note: `${"x ".repeat(990)}${TOKEN}` }],
    ['{"badge": "c0rrect-h0rse"}'],
  ])("masks result %#", (output) => {
    const redact = { patterns: [/"badge": "(?<secret>[^"]+)"/] };
    const page = result(output, { store: createActivityStore({ redact }) });
    expect(page).toHaveTextContent("[redacted]");
    expect(page.innerHTML).not.toMatch(/c0rrect|aB3x/);
  });

  test("draws a part of a huge result, and says what it leaves out", () => {
    const wide = Object.fromEntries(Array.from({ length: 15 }, (_, at) => [`c${at}`, at]));
    const page = result(Array.from({ length: 50_000 }, () => wide));

    expect(header()).toHaveTextContent("50,000 rows");
    expect(texts("td")).toHaveLength(20 * 12);
    expect(page).toHaveTextContent(/49,980 more rows not shown.*3 more columns not shown/);
    fireEvent.click(screen.getAllByRole("button", { name: "Show more" })[0]);
    expect(texts("tbody tr")).toHaveLength(40);
  });

  test.each([undefined, false])("survives a cycle and a BigInt, with redact %s", (redact) => {
    const cycle = { big: 10n, constructor: "x" };
    cycle.self = cycle;
    result([cycle, { big: 2n, self: 1 }], { store: createActivityStore({ redact }) });
    expect(texts("tr:last-child td")).toEqual(["2", "", "1"]);
  });

  test("keeps its whole target on a phone, in every status", () => {
    const call = done(
      "mcp__accounting__createRecurringInvoice",
      { invoiceId: "INV-2031-0077" },
      rows,
    );
    const statuses = ["succeeded", "denied", "interrupted"];
    render(
      <div style={{ width: 300 }}>
        {statuses.map((status) => (
          <ToolRow key={status} call={{ ...call, status, durationMs: 1400 }} />
        ))}
      </div>,
    );

    const isCut = (each) => each.scrollWidth > each.clientWidth + 1;
    expect(texts(".sf-target")).toEqual(statuses.map(() => "INV-2031-0077"));
    expect([...document.querySelectorAll(".sf-target, .sf-row")].filter(isCut)).toEqual([]);
  });

  test("tags its MCP server, and in another language translates the verb or says the name", () => {
    const input = { invoiceId: "B-77" };
    open(done("mcp__books__createInvoice", input), { labels: de });
    open({ name: "voidInvoice", input, status: "denied" }, { labels: de });
    open(done("refundInvoice", input), { labels: de });
    const other = { base: "appeler", active: "Appelle", past: "A appelé", tally: String };
    open(done("createInvoice", input), { labels: { toolWords: { other } } });

    expect(texts(".sf-tag")).toEqual(["books"]);
    expect(texts(".sf-verb")).toEqual([
      "Erstellt „invoice“",
      "Aufruf nicht erlaubt Void invoice",
      "Refund invoice",
      "A appelé Create invoice",
    ]);
  });

  test("asks in a sentence, with the host's target, and shows every argument exactly", () => {
    const input = { paymentId: "pi_3Nx", amount_cents: 12_900, note: "a  b\u202e", tags: [] };
    const card = (tools, given = input) => (
      <ActivityProvider tools={tools}>
        <ApprovalCard call={{ name: "refundPayment", input: given, status: "awaiting-approval" }} />
      </ActivityProvider>
    );
    const sentence = () => part("approval-sentence").firstChild.textContent;

    const { rerender } = render(card());
    expect(sentence()).toBe("The agent wants to refund payment pi_3Nx");
    expect(part("approval")).toHaveTextContent("refundPayment");
    expect(texts("dt")).toEqual(["Payment ID", "Amount cents", "Note", "Tags"]);
    expect(texts("dd")).toEqual(["pi_3Nx", "12900", "a  bU+202E", "[]"]);

    rerender(card({ refundPayment: { target: (args) => `$${args.amount_cents / 100}` } }));
    expect(sentence()).toBe("The agent wants to refund payment $129");
    expect(texts("dd")).toHaveLength(4);

    rerender(card(undefined, { user_total: 1, userTotal: 2 }));
    expect(sentence()).toBe("The agent wants to refund payment");
    expect(texts("dt")).toEqual(["user_total", "userTotal"]);
  });
});
