import type { Meta, StoryObj } from "@storybook/react-vite";
import { useEffect, useState, useSyncExternalStore } from "react";
import { expect, waitFor } from "storybook/test";
import { ActivityProvider, Conversation } from "../index.ts";
import { createPlayer, SESSION } from "./player.ts";
import { Stage, StageButton } from "./stage.tsx";

function LiveRun({ autoplay }: { autoplay: boolean }) {
  const [player, setPlayer] = useState(createPlayer);
  const state = useSyncExternalStore(player.subscribe, player.state);

  useEffect(() => {
    player.play(autoplay);
    return () => player.play(false);
  }, [player, autoplay]);

  const controls = (
    <>
      <StageButton disabled={state === "idle"} onClick={() => player.play(state !== "playing")}>
        {state === "playing" ? "Pause" : "Play"}
      </StageButton>
      <StageButton disabled={state === "idle"} onClick={player.step}>
        Step
      </StageButton>
      <StageButton onClick={() => setPlayer(createPlayer())}>Restart</StageButton>
      <p>A scripted model, played through the real store. It will ask for your permission.</p>
    </>
  );

  return (
    <Stage controls={controls}>
      <ActivityProvider store={player.store}>
        <Conversation sessionId={SESSION} onApproval={player.onApproval} />
      </ActivityProvider>
    </Stage>
  );
}

const meta = {
  title: "Start here/Live run",
  component: LiveRun,
  tags: ["!autodocs"],
  parameters: { fill: true },
} satisfies Meta<typeof LiveRun>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playing: Story = { args: { autoplay: true } };

function steppedThrough(answer: string, ending: RegExp): Story {
  return {
    args: { autoplay: false },
    async play({ canvas, canvasElement, userEvent }) {
      const step = canvas.getByRole("button", { name: "Step" });
      const stepToEnd = async () => {
        while (step.getAttribute("aria-disabled") !== "true") await userEvent.click(step);
      };

      await stepToEnd();
      const button = await canvas.findByRole("button", { name: answer });
      await waitFor(() => expect(button).toHaveAttribute("aria-disabled", "false"));
      await userEvent.click(button);
      await stepToEnd();

      await waitFor(() =>
        expect(canvasElement.querySelector("[data-final]")).toHaveTextContent(ending),
      );
      await canvas.findByRole("button", { name: /Rounding once, at the end/ }, { timeout: 5000 });
    },
  };
}

export const SteppedAndAllowed = steppedThrough("Allow once", /all 48 tests pass/);
export const SteppedAndDenied = steppedThrough("Deny", /did not run the tests/);
