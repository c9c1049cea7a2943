export { useBeforePaint } from "./headless/rendering/use-stable.ts";
