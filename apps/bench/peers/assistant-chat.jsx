// assistant-ui's plain set-up over the real `useChat`, with its composer.
import { useChat } from "@ai-sdk/react";
import { AssistantRuntimeProvider, ComposerPrimitive } from "@assistant-ui/react";
import { useAISDKRuntime } from "@assistant-ui/react-ai-sdk";
import { thread } from "./assistant-plain.jsx";

const panel = (
  <div className="flex h-full flex-col">
    <div className="min-h-0 flex-1">{thread}</div>
    <ComposerPrimitive.Root>
      <ComposerPrimitive.Input className="w-full" maxRows={4} />
    </ComposerPrimitive.Root>
  </div>
);

export function Chat(options) {
  const runtime = useAISDKRuntime(useChat(options));
  return <AssistantRuntimeProvider runtime={runtime}>{panel}</AssistantRuntimeProvider>;
}
