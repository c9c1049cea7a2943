// `#formatter` in a production build for browsers. Markdown is a third of the kit and only draws, so a page can answer,
// stop and save before it has come. Nearly every page needs it, so it is asked for at once.
import { onDemand } from "../headless/rendering/on-demand.ts";

const useModule = onDemand(() => import("./formatted.tsx"));
void useModule.load();

export function useFormatter() {
  const formatter = useModule(true);
  // Unlike other modules that load later, the server had this one, so hydration may use it too.
  return formatter === undefined ? useModule.current() : formatter;
}
