import { describe, expect, test } from "vitest";
import { describeTool } from "../index.ts";
import { tallyCalls, tallyPhrase, toolPhrase } from "../internal.ts";

const KEY = `sk-ant-api03-${"aB3x".repeat(20)}`;
const toolOf = (name, input, options) =>
  describeTool({ name, input, status: "succeeded" }, options);

describe("a name reads as a sentence", () => {
  test.each([
    ["createInvoice", "Created invoice"],
    ["search_policies", "Searched policies"],
    ["resolve-library-id", "Resolved library ID"],
    ["SEND_EMAIL", "Sent email"],
    ["run_sql", "Ran SQL"],
    ["fetchHTMLPage", "Fetched HTML page"],
    ["listPRs", "Listed PRs"],
    ["lookUpOrder", "Looked up order"],
    ["customer_lookup", "Looked up customer"],
    ["turn_off_lights", "Turned off lights"],
    ["create_or_update_file", "Created or updated file"],
    ["invoice_create", "Created invoice"],
    ["pull_request_read", "Read pull request"],
    ["issues.list", "Listed issues"],
    ["functions.get_weather", "Got weather"],
    ["copy_file", "Copied file"],
    ["scan_qr", "Scanned QR"],
    ["book_flight", "Booked flight"],
    ["transfer_to_savings", "Transferred to savings"],
    ["task_create", "Created task"],
  ])("%s: %s", (name, phrase) => {
    expect(toolPhrase(toolOf(name), "succeeded")).toBe(phrase);
    expect(toolOf(name).server).toBeUndefined();
  });

  test.each([
    ["mcp__github__create_pull_request", "Created pull request", "github"],
    ["mcp__slack__slack_post_message", "Posted message", "slack"],
    ["mcp__claude_ai_Linear__save_issue", "Saved issue", "Linear"],
    ["mcp_linear_create_issue", "Created issue", "linear"],
    ["mcp:crm:getContact", "Got contact", "crm"],
    ["billing___get_order", "Got order", "billing"],
    ["chat.postMessage", "Posted message", "chat"],
    ["WeatherPlugin-GetForecast", "Got forecast", "weather plugin"],
    ["mcp__shop__shop_refund_payment", "Refunded payment", "shop"],
    ["mcp__chrome__tabs_create_mcp", "Created tabs", "chrome"],
    ["cluster_list_pods_summary", "Listed pods summary", "cluster"],
    ["git_commit", "Committed", "git"],
    ["mcp__files__read_file", "Read", "files"],
    ["mcp__asana__task", "Task", "asana"],
  ])("%s: %s, tagged %s", (name, phrase, server) => {
    expect([toolPhrase(toolOf(name), "succeeded"), toolOf(name).server]).toEqual([phrase, server]);
  });

  test.each([
    ["weather", "Weather"],
    ["refund_policy", "Refund policy"],
    ["order_status", "Order status"],
    ["book_reviews", "Book reviews"],
    ["price_list", "Price list"],
    ["user_search_history", "User search history"],
    ["post_update", "Post update"],
    ["查询订单", "查询订单"],
    ["Open config.json", "Open config.json"],
    ["constructor", "Constructor"],
    ["", "Unknown tool"],
  ])("%j claims no deed", (name, phrase) => {
    expect(toolPhrase(toolOf(name), "succeeded")).toBe(phrase);
  });

  test("only a call that succeeded reads as done", () => {
    const statuses = ["pending", "running", "awaiting-approval", "failed", "denied", "cancelled"];
    expect(statuses.map((status) => toolPhrase(toolOf("sendSMS"), status))).toEqual([
      "About to send SMS",
      "Sending SMS",
      "Waiting to send SMS",
      "Failed to send SMS",
      "Not permitted to send SMS",
      "Cancelled sending SMS",
    ]);
    expect(toolPhrase(toolOf("weather"), "denied")).toBe("Not permitted to call Weather");
  });

  test("a host's label is said as it is, and a secret in a name is masked", () => {
    const tools = { createInvoice: { label: "Billing" } };
    expect(toolPhrase(toolOf("createInvoice", {}, { tools }), "succeeded")).toBe("Billing");
    expect(JSON.stringify(toolOf(`get ${KEY}`))).not.toMatch(/ab3x/i);
  });

  test("a tally names each tool, and counts only what happened", () => {
    const calls = ["lookupOrder", "run_sql", "lookupOrder", "weather"]
      .map((name) => ({ name, status: "succeeded" }))
      .concat({ name: "refundPayment", status: "denied" });
    const { done } = tallyCalls(calls, (call) => describeTool(call));

    expect(done.map(({ tool, count }) => tallyPhrase(tool, count))).toEqual([
      "Looked up order twice",
      "Ran SQL",
      "Weather",
    ]);
  });
});

test.each([
  ["createInvoice", { customerId: "C-1", invoiceId: "B-77" }, "B-77"],
  ["refundPayment", { amountCents: 12_900, paymentId: "pi_3Nx", reason: "Damaged" }, "pi_3Nx"],
  ["search_policies", { limit: 5, query: "damaged goods" }, "damaged goods"],
  ["sendEmail", { body: "Dear Ada", subject: "Hello", to: ["a@x.test"] }, "a@x.test"],
  ["post_message", { message: "We are live", channel: "#ops" }, "#ops"],
  ["get_issue", { owner: "acme", repo: "shop", issue_number: 12 }, "12"],
  ["get_order", { params: { id: 12345678901234567890n } }, "12345678901234567890"],
  ["rollDie", { player: "Ada" }, "Ada"],
  ["sleep", { seconds: 5 }, "seconds: 5"],
  ["rotate_token", { token: "abc123", service_name: "mail" }, "mail"],
  ["verify_pin", { pin: "1234", account_id: "A-1" }, "A-1"],
  ["set_variable", { value: "hunter2", name: "DB_PASSWORD" }, "DB_PASSWORD"],
  ["unlock", { pin: "1234" }, ""],
  ["configure", { Name: "DB_PASSWORD", Value: "hunter2" }, "DB_PASSWORD"],
  ["login", { credentials: { name: "hunter2" } }, ""],
])("the target of %s", (name, input, target) => {
  expect(toolOf(name, input).target).toBe(target);
});
