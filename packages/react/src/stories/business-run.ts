import type { ActivityEvent } from "@stepfold/core";

// A shop's support agent. The tools and all their data are made up.

function call(name: string, input: unknown, output: unknown, durationMs: number): ActivityEvent[] {
  return [
    { type: "tool-start", callId: name, name, input },
    { type: "tool-end", callId: name, output, durationMs },
  ];
}

const order = {
  orderId: "A-1042",
  status: "Delivered",
  customer: { name: "Ada Example", email: "ada@example.test" },
  paymentId: "pi_3Nx",
  items: [
    { sku: "LAMP-2", product: "Desk lamp", quantity: 1, priceCents: 9900 },
    { sku: "BULB-7", product: "Spare bulb", quantity: 2, priceCents: 1500 },
  ],
};

const articles = [
  {
    title: "Refunds for damaged goods",
    url: "https://help.example.test/damaged",
    snippet: "Goods that arrive damaged are refunded in full within 30 days.",
  },
  {
    title: "Claims against a carrier",
    url: "https://help.example.test/carriers",
    snippet: "Keep the packaging until the carrier has answered.",
  },
];

const rows = [
  { month: "October", orders: 412, refunds: 9 },
  { month: "November", orders: 530, refunds: 14 },
  { month: "December", orders: 688, refunds: 11 },
];

const sql = "select month, count(*) as orders, sum(refunded) as refunds from orders group by month";
const mcp = (text: string, isError = false) => ({ content: [{ type: "text", text }], isError });

export const refundRun: ActivityEvent[] = [
  { type: "user", id: "u", text: "Refund my last order" },
  { type: "reasoning-delta", id: "r", delta: "I need the order and the rule for damaged goods." },
  ...call("lookupOrder", { orderId: "A-1042" }, order, 180),
  ...call("search_knowledge_base", { query: "damaged goods" }, JSON.stringify(articles), 420),
  ...call("mcp__warehouse__run_sql", { sql }, mcp(JSON.stringify({ rows })), 1400),
  ...call(
    "ticket_create",
    { title: "Damaged lamp", priority: "high" },
    mcp("The help desk is offline", true),
    2100,
  ),
  {
    type: "tool-start",
    callId: "refund",
    name: "refundPayment",
    input: { paymentId: "pi_3Nx", amountCents: 12_900, reason: "Damaged in transit" },
  },
  { type: "approval-request", requestId: "q", callId: "refund" },
];
