/* Loaded on demand: nothing may import this file's values statically. */
export { withArrivingInput } from "./arriving-input.ts";
export { changePreview } from "./diff/change-preview.tsx";
export { LineCounts } from "./diff/line-counts.tsx";
