import type { Decorator } from "@storybook/react-vite";
import { useMemo, useState } from "react";
import { isMockFunction } from "storybook/test";

const MAX_LENGTH = 300;

function described(name: string, values: readonly unknown[]): string {
  const shown = values.map((value) =>
    // A DOM event leads to the whole page.
    value instanceof Object && "nativeEvent" in value
      ? "event"
      : JSON.stringify(value, (_, each) => (each instanceof File ? each.name : each)),
  );
  return `${name}(${shown.join(", ").slice(0, MAX_LENGTH)})`;
}

/** Shows the last call of a handler that a story leaves to `fn()`. In its code, that is `console.log`. */
export const withReportedCalls: Decorator = function ReportedCalls(Story, { args }) {
  const [call, setCall] = useState("");

  const reporting = useMemo(() => {
    const spies = Object.entries(args).flatMap(([name, spy]) => {
      if (typeof spy !== "function" || !isMockFunction(spy)) return [];
      const report = (...values: unknown[]) => {
        setCall(described(name, values));
        return spy(...values);
      };
      return [[name, report] as const];
    });
    return { ...args, ...Object.fromEntries(spies) };
  }, [args]);

  return (
    <>
      {Story({ args: reporting })}
      {call && (
        <output className="story-note" dir="ltr" lang="en">
          <code>{call}</code>
        </output>
      )}
    </>
  );
};
