import { expose, exposeReplay } from "./chat.ts";

expose({
  floor: async () => (await import("./floor.ts")).floor,
  store: async () => (await import("./stepfold.tsx")).onStore,
  prop: async () => (await import("./stepfold.tsx")).onProp,
});

exposeReplay(() => import("./agent-chat.tsx"));

Object.assign(window, {
  scriptOf: (text: string) => import("./recording.ts").then(({ scriptOf }) => scriptOf(text)),
  loadJobs: () => import("./jobs.ts").then(({ jobs }) => jobs),
  loadReading: () => import("./transcripts/reading.ts").then(({ reading }) => reading),
  loadSaving: (kind: "localStorage" | "IndexedDB", count: number) =>
    import("./saving.ts").then(({ createSaving }) => createSaving(kind, count)),
  loadSoak: () => import("./soak.tsx").then(({ createSoak }) => createSoak()),
});
