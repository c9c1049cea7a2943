import { expose } from "./chat.ts";

expose({
  floor: async () => (await import("./floor.ts")).floor,
  store: async () => (await import("./stepfold.tsx")).onStore,
  prop: async () => (await import("./stepfold.tsx")).onProp,
});

Object.assign(window, {
  loadJobs: () => import("./jobs.ts").then(({ jobs }) => jobs),
  loadSaving: (kind: "localStorage" | "IndexedDB", count: number) =>
    import("./saving.ts").then(({ createSaving }) => createSaving(kind, count)),
  loadSoak: () => import("./soak.tsx").then(({ createSoak }) => createSoak()),
});
