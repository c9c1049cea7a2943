// As in assistant-ui's virtualisation guide: a row a turn, by id, in flow between paddings.
import { ThreadPrimitive, unstable_useThreadMessageIds as useIds } from "@assistant-ui/react";
import { StreamdownTextPrimitive } from "@assistant-ui/react-streamdown";
import { useVirtualizer } from "@tanstack/react-virtual";
import { useRef } from "react";
import { messageComponents, withThread } from "./assistant.jsx";
import { Following } from "./follow.jsx";

const TURN_HEIGHT = 800;
const components = messageComponents(StreamdownTextPrimitive);

function Thread() {
  const ids = useIds();
  const scroller = useRef(null);
  const count = ids.length / 2;

  // oxlint-disable-next-line react/incompatible-library -- no React Compiler runs here
  const virtualizer = useVirtualizer({
    count,
    getScrollElement: () => scroller.current,
    estimateSize: () => TURN_HEIGHT,
    initialOffset: count * TURN_HEIGHT,
    // The end is followed throughout, and the guide has the virtualiser leave the position alone then.
    scrollToFn: () => {},
  });

  const rows = virtualizer.getVirtualItems();
  const paddingTop = rows[0]?.start ?? 0;
  const paddingBottom = Math.max(0, virtualizer.getTotalSize() - (rows.at(-1)?.end ?? 0));

  return (
    <Following scroller={scroller}>
      <div style={{ paddingTop, paddingBottom }}>
        {rows.map(({ key, index }) => (
          <div key={key} ref={virtualizer.measureElement} data-index={index}>
            {ids.slice(index * 2, index * 2 + 2).map((id) => (
              <ThreadPrimitive.Unstable_MessageById
                key={id}
                messageId={id}
                components={components}
              />
            ))}
          </div>
        ))}
      </div>
    </Following>
  );
}

export const setUp = withThread(<Thread />);
