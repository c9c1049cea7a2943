import { expect, test } from "vitest";
import { mayHaveArrived } from "./delivery.ts";

const http = (statusCode) => Object.assign(new Error("No"), { statusCode });

test.each([
  ["a 401", http(401), false],
  ["a 429", http(429), false],
  ["a 408", http(408), true],
  ["a 409", http(409), true],
  ["a 500", http(500), true],
  ["a 504", { status: 504 }, true],
  ["a broken connection", new TypeError("Failed to fetch"), true],
  ["a time-out", new DOMException("Too slow", "TimeoutError"), true],
  ["an abort", new DOMException("Stopped", "AbortError"), true],
  ["a fault in the host's code", new TypeError("send is not a function"), false],
  ["a host's own refusal", new Error("The network is off"), false],
])("a request that failed with %s: may have arrived", (_name, error, expected) => {
  expect(mayHaveArrived(error)).toBe(expected);
});
