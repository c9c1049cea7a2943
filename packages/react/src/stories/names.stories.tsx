import { createActivityStore, nameFromTitle, type StoreOptions } from "@stepfold/store";
import type { Meta, StoryObj } from "@storybook/react-vite";
import { useEffect, useState } from "react";
import { expect, fn, waitFor } from "storybook/test";
import { ActivityProvider, Conversation } from "../index.ts";
import { finishedEvents } from "./sample-run.ts";
import { Stage, StageButton } from "./stage.tsx";

const storagePrefix = "stepfold-story";

function Names({
  nameTopic,
  note,
  saves,
}: Pick<StoreOptions, "nameTopic"> & { note: string; saves?: boolean }) {
  // The sample's reasoning has titles, which would name its topics before the namer could.
  const create = () =>
    createActivityStore({
      nameTopic,
      nameHistory: () => "",
      storagePrefix,
      storage: saves ? localStorage : undefined,
    });
  const [store, setStore] = useState(create);

  useEffect(() => {
    void store
      .restore("names")
      .then(() => store.turns("names").length === 0 && store.dispatch("names", finishedEvents));
  }, [store]);

  const controls = (
    <>
      <StageButton onClick={() => void store.deleteAllSessions().then(() => setStore(create()))}>
        Run again
      </StageButton>
      {saves && (
        <StageButton onClick={() => void store.flush().then(() => setStore(create()))}>
          Restart the app
        </StageButton>
      )}
      <p>{note}</p>
    </>
  );

  return (
    <Stage controls={controls}>
      <ActivityProvider store={store}>
        <Conversation sessionId="names" />
      </ActivityProvider>
    </Stage>
  );
}

const slowNamer = (context: { reasoning: string }) =>
  new Promise<string>((resolve) => setTimeout(resolve, 700, nameFromTitle(context)));

const meta = {
  title: "Start here/Names and saving",
  component: Names,
  tags: ["!autodocs"],
  parameters: { fill: true },
  args: { nameTopic: fn(slowNamer) },
} satisfies Meta<typeof Names>;

export default meta;
type Story = StoryObj<typeof meta>;

const LAST_NAME = { name: /Rounding once, at the end/ };
const PATIENT = { timeout: 10_000 };

export const Arriving: Story = {
  args: { note: "A scripted namer takes 700 ms for each name, two at a time." },
  async play({ canvas, args }) {
    await canvas.findByRole("button", LAST_NAME, PATIENT);
    await expect(args.nameTopic).toHaveBeenCalledTimes(3);
  },
};

export const Failing: Story = {
  args: {
    note: "This namer always fails. The topics stay readable, and no error is shown.",
    nameTopic: fn<typeof slowNamer>(() => Promise.reject(new Error("HTTP 500"))),
  },
  async play({ canvas, args }) {
    await waitFor(() => expect(args.nameTopic).toHaveBeenCalledTimes(3));
    await expect(canvas.getAllByRole("button", { name: /^Thought/ })).toHaveLength(3);
  },
};

export const Restored: Story = {
  args: {
    saves: true,
    note: "Saved in localStorage. Open something, then restart: no name is asked for again.",
  },
  beforeEach: () =>
    createActivityStore({ storagePrefix, storage: localStorage }).deleteAllSessions(),
  async play({ canvas, args, userEvent }) {
    const topic = await canvas.findByRole("button", LAST_NAME, PATIENT);
    await userEvent.click(topic);
    await userEvent.click(canvas.getByRole("button", { name: "Restart the app" }));

    await waitFor(() => expect(topic).not.toBeInTheDocument());
    await expect(await canvas.findByRole("button", LAST_NAME)).toHaveAttribute(
      "aria-expanded",
      "true",
    );
    await expect(args.nameTopic).toHaveBeenCalledTimes(3);
  },
};
