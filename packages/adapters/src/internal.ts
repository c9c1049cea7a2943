// What the command shares with the adapters. The published package has no entry for it.

export { createFramer } from "./framing/framer.ts";
export { createDetector } from "./transcript/detect.ts";
export { EventQueue } from "./transcript/event-queue.ts";
export { FORMATS } from "./transcript/formats.ts";
export { unreadable, withoutTurns } from "./transcript/refusals.ts";
