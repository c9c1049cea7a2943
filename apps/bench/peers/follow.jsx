import { useLayoutEffect } from "react";

/** Scrolling for the kits that leave it to their host: it stays at the end as the content grows. */
export function Following({ scroller, children }) {
  useLayoutEffect(() => {
    const element = scroller.current;
    const observer = new ResizeObserver(() => element.scrollTo(0, element.scrollHeight));
    observer.observe(element.firstElementChild);
    return () => observer.disconnect();
  }, [scroller]);

  return (
    <div ref={scroller} className="scroller h-full overflow-auto">
      <div className="mx-auto max-w-3xl">{children}</div>
    </div>
  );
}
