import { render, screen } from "@testing-library/react";
import { expect, test, vi } from "vitest";
import { onDemand } from "./on-demand.ts";

test("a module that fails to load leaves the plain form, and the next mount tries again", async () => {
  const load = vi.fn().mockRejectedValueOnce(new Error("offline")).mockResolvedValue("rich");
  const useModule = onDemand<string>(load);
  const Part = ({ isNeeded = true }) => <p>{useModule(isNeeded) ?? "plain"}</p>;

  render(<Part isNeeded={false} />).unmount();
  expect(load).not.toHaveBeenCalled();

  const first = render(<Part />);
  await vi.waitFor(() => expect(load.mock.settledResults[0].type).toBe("rejected"));
  expect(screen.getByText("plain")).toBeVisible();
  first.unmount();

  render(<Part />);
  expect(await screen.findByText("rich")).toBeVisible();
});
