import type { ApprovalItem, Block, ToolItem, TopicBlock } from "@stepfold/core";
import type { Meta, StoryObj } from "@storybook/react-vite";
import { useEffect, useState } from "react";
import * as Kit from "../headless/index.ts";
import css from "./ledger.css?raw";
import { createPlayer, SESSION } from "./live/player.ts";

function Call({ call }: { call: ToolItem }) {
  const { ref, open, onOpenChange } = Kit.useOpenState(call);
  const { verb, target, result, reason, warning } = Kit.useToolWording(call);

  return (
    <div ref={ref}>
      <button aria-expanded={open} onClick={() => onOpenChange(!open)}>
        $ {verb} {target} {result && `→ ${result}`} <b>{reason || warning}</b>
      </button>
      {open && (
        <div className="ledger-inside">
          <Blocks parent={call} />
          <pre>{JSON.stringify(call.output ?? call.input, null, 2)}</pre>
        </div>
      )}
    </div>
  );
}

function Topic({ topic }: { topic: TopicBlock }) {
  const { ref, open, onOpenChange, title, gist, flags } = Kit.useTopic(topic);

  return (
    <div ref={ref}>
      <button aria-expanded={open} onClick={() => onOpenChange(!open)}>
        [{open ? "-" : "+"}] {title} {gist && `# ${gist}`}{" "}
        <b>{flags.map(({ text }) => text).join(", ")}</b>
      </button>
      {open && <div className="ledger-inside">{topic.items.map(draw)}</div>}
    </div>
  );
}

function Request({ item }: { item: ApprovalItem }) {
  const { text, request, details, note, offers, buttonProps } = Kit.useApproval(item);

  return (
    <div className="ledger-request">
      <p>{text}</p>
      {request.message && <p>{request.message}</p>}
      {details && <pre>{details}</pre>}
      <output>{note && <p>{note}</p>}</output>
      {offers.map(({ label, choice }) => (
        <button key={label} {...buttonProps(choice)}>
          ‹{label}›
        </button>
      ))}
    </div>
  );
}

function draw(block: Block) {
  switch (block.type) {
    case "topic":
      return <Topic key={block.id} topic={block} />;
    case "tool":
      return <Call key={block.id} call={block} />;
    case "approval":
      return <Request key={block.id} item={block} />;
    default:
      return (
        "text" in block && (
          <p key={block.id} className={`ledger-${block.type}`}>
            {block.text}
          </p>
        )
      );
  }
}

function Blocks({ parent }: { parent?: ToolItem }) {
  return Kit.useBlocks(parent).map(draw);
}

function Turns() {
  const { viewportProps, isAway, follow } = Kit.useFollow();
  const turns = Kit.useTurns().map((turn) => (
    <Kit.TurnProvider key={turn.id} turn={turn}>
      <article>
        <Blocks />
      </article>
    </Kit.TurnProvider>
  ));

  return (
    <div className="ledger">
      <style>{css}</style>
      <div {...viewportProps}>
        <div>
          <div>{turns}</div>
        </div>
      </div>
      {isAway && <button onClick={follow}>↓ latest</button>}
    </div>
  );
}

/** A whole conversation from `stepfold/headless` alone, with none of the kit's parts or styles. */
function Ledger(props: Kit.SessionProviderProps) {
  return (
    <Kit.SessionProvider {...props}>
      <Turns />
    </Kit.SessionProvider>
  );
}

function ScriptedRun() {
  const [player] = useState(createPlayer);
  useEffect(() => {
    player.play(true);
    return () => player.play(false);
  }, [player]);

  return (
    <Kit.ActivityProvider store={player.store}>
      <Ledger sessionId={SESSION} onApproval={player.onApproval} />
    </Kit.ActivityProvider>
  );
}

export default {
  title: "Make it yours/Headless",
  component: Ledger,
  tags: ["!autodocs", "app"],
  parameters: { fill: true },
} satisfies Meta<typeof Ledger>;

/** A scripted model, played through the real store. It will ask for your permission. */
export const Headless: StoryObj = { render: () => <ScriptedRun /> };
