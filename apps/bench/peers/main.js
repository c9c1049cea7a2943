import { expose, exposeReplay } from "../page/chat.ts";

expose({
  streamdown: async () => (await import("./streamdown.jsx")).setUp,
  assistant: async () => (await import("./assistant-plain.jsx")).setUp,
  assistantVirtual: async () => (await import("./assistant-virtual.jsx")).setUp,
  antDesign: async () => (await import("./ant-design.jsx")).setUp,
});

exposeReplay(() => import("./assistant-chat.jsx"));
