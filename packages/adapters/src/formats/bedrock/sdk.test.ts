import { once } from "node:events";
import { createServer } from "node:http2";
import { devNull } from "node:os";
import { crc32 } from "node:zlib";
import { BedrockRuntimeClient, ConverseStreamCommand } from "@aws-sdk/client-bedrock-runtime";
import { expect, onTestFinished, test, vi } from "vitest";
import { createActivityStore } from "../../../../store/src/index.ts";
import { readStream } from "../../input/stream/read-stream.ts";
import { outline } from "../../testing/outline.ts";
import { turnsOf } from "../../testing/replay.ts";
import { createBedrockAdapter } from "./adapter.ts";

// The real SDK, against a scripted model on loopback. It reads none of this machine's settings.
vi.stubEnv("AWS_CONFIG_FILE", devNull);
vi.stubEnv("AWS_SHARED_CREDENTIALS_FILE", devNull);
vi.stubEnv("AWS_EC2_METADATA_DISABLED", "true");
vi.stubEnv("AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED", "true");

function uint32(value) {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

/** An event in AWS's binary framing: two lengths, headers and a body, with two checksums. */
function frameOf([name, body]) {
  const kind = name.endsWith("Exception") ? "exception" : "event";
  const headers = Object.entries({ ":message-type": kind, [`:${kind}-type`]: name }).flatMap(
    ([key, value]) => [key.length, ...Buffer.from(key), 7, 0, value.length, ...Buffer.from(value)],
  );
  const content = Buffer.concat([Buffer.from(headers), Buffer.from(JSON.stringify(body))]);
  const checked = (...pieces) => Buffer.concat([...pieces, uint32(crc32(Buffer.concat(pieces)))]);
  return checked(checked(uint32(content.length + 16), uint32(headers.length)), content);
}

async function streamOf(...events) {
  const body = Buffer.concat(events.map(frameOf));
  const server = createServer((request, response) =>
    request.resume().on("end", () => response.end(body)),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");

  const client = new BedrockRuntimeClient({
    endpoint: `http://127.0.0.1:${server.address().port}`,
    region: "us-east-1",
    credentials: { accessKeyId: "fake", secretAccessKey: "fake" },
    authSchemePreference: ["sigv4"],
    // Any other mode may ask the machine's metadata service for its region.
    defaultsMode: "standard",
    maxAttempts: 1,
  });
  onTestFinished(() => {
    client.destroy();
    server.close();
  });
  return (await client.send(new ConverseStreamCommand({ modelId: "scripted" }))).stream;
}

const start = ["messageStart", { role: "assistant" }];
const block = (contentBlockIndex, opening, ...deltas) => [
  ...(opening ? [["contentBlockStart", { contentBlockIndex, start: opening }]] : []),
  ...deltas.map((delta) => ["contentBlockDelta", { contentBlockIndex, delta }]),
  ["contentBlockStop", { contentBlockIndex }],
];
const piece = (text) => ({ image: { source: { bytes: btoa(text) } } });

test("a stream reads the same from the SDK, and once it has been JSON", async () => {
  const stream = await streamOf(
    start,
    ...block(0, undefined, { reasoningContent: { text: "Hm" } }),
    ...block(1, undefined, { reasoningContent: { redactedContent: btoa("secret") } }),
    ...block(2, { image: { format: "png" } }, piece("a"), piece("b")),
    ...block(3, { toolUse: { toolUseId: "c", name: "f" } }, { toolUse: { input: '{"a":1}' } }),
    ["messageStop", { stopReason: "tool_use" }],
    ["metadata", { usage: { inputTokens: 5, outputTokens: 3 } }],
  );
  const events = [];
  for await (const event of stream) events.push(event);

  const turns = turnsOf(createBedrockAdapter, events);
  expect(outline(turns)).toEqual([
    [
      "waiting",
      "reasoning Hm",
      "reasoning (withheld)",
      `file (data:image/png;base64,${btoa("ab")})`,
      "tool f pending",
    ],
  ]);
  expect(turns[0].usage).toEqual({ inputTokens: 5, outputTokens: 3 });
  expect(turns[0].items.at(-1).input).toEqual({ a: 1 });
  expect(turnsOf(createBedrockAdapter, JSON.parse(JSON.stringify(events)))).toEqual(turns);
});

test("throttling in mid-stream is a rate limit", async () => {
  const store = createActivityStore();
  const stream = streamOf(start, ["throttlingException", { message: "Slow down" }]);
  await readStream(stream, { adapter: createBedrockAdapter(), store, sessionId: "s" });
  expect(outline(store.turns("s"))).toEqual([["rate-limited", "notice Slow down"]]);
});
