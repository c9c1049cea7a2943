import { renderHook, waitFor } from "@testing-library/react";
import { expect, test } from "vitest";
import { onDemand } from "./on-demand.ts";

test("a module is undefined while it loads, null if that fails, and tried again by the next mount", async () => {
  const loads = [() => Promise.reject(new Error("Offline")), () => Promise.resolve("views")];
  const useViews = onDemand(() => loads.shift()());

  const first = renderHook(() => useViews(true));
  expect(first.result.current).toBeUndefined();
  await waitFor(() => expect(first.result.current).toBeNull());

  const second = renderHook(() => useViews(true));
  await waitFor(() => expect(second.result.current).toBe("views"));
  expect(renderHook(() => useViews(true)).result.current).toBe("views");
});
