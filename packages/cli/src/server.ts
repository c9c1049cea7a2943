// Nothing on this path imports from Node, so it runs wherever `Request` and `Response` exist.

export {
  createAllowGuard,
  createRunMetadata,
  type AllowGuardOptions,
} from "@stepfold/adapters/internal";
export { createReasoningHandler, type ReasoningHandlerOptions } from "./api/handler.ts";
export { toNodeListener, type NodeRequest, type NodeResponse } from "./api/node-listener.ts";
export {
  createThreadHolder,
  type ThreadHolder,
  type ThreadHolderOptions,
} from "./api/thread-holder.ts";
