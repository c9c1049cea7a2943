import { useEffect, useState, useSyncExternalStore } from "react";
import { ActivityProvider, Conversation } from "../../index.ts";
import stage from "../stage.css?raw";
import { createPlayer, SESSION } from "./player.ts";

export function LiveRun({ autoplay }: { autoplay: boolean }) {
  const [player, setPlayer] = useState(createPlayer);
  const state = useSyncExternalStore(player.subscribe, player.state, player.state);
  const isIdle = state === "idle";

  useEffect(() => {
    player.play(autoplay);
    return () => player.play(false);
  }, [player, autoplay]);

  return (
    <div className="stage" data-paused={state === "paused" || undefined}>
      <style>{stage}</style>
      <div className="stage-bar">
        <button aria-disabled={isIdle} onClick={() => isIdle || player.play(state === "paused")}>
          {state === "paused" ? "Play" : "Pause"}
        </button>
        <button aria-disabled={isIdle} onClick={() => isIdle || player.step()}>
          Step
        </button>
        <button onClick={() => setPlayer(createPlayer())}>Restart</button>
        <p>A scripted model, through the real AI SDK adapter.</p>
      </div>
      <ActivityProvider store={player.store} now={player.now}>
        <Conversation sessionId={SESSION} onApproval={player.onApproval} />
      </ActivityProvider>
    </div>
  );
}
