"use client";

import { useCallback, useSyncExternalStore } from "react";

/**
 * Makes a hook that gives a module once it has loaded. Until then, and on a server, it gives
 * `undefined`, and the caller draws its plain form. If it cannot be loaded it gives `null`, and the
 * next mount tries again. The hook's `load` fetches it before anything needs it.
 */
export function onDemand<Module>(fetchModule: () => Promise<Module>) {
  let loaded: Module | null | undefined;

  const current = () => loaded;
  const settle = (module: Module | null) => void (loaded ??= module);
  const load = () => fetchModule().then(settle, () => settle(null));

  function useModule(isNeeded: boolean): Module | null | undefined {
    const subscribe = useCallback(
      (notify: () => void) => {
        if (isNeeded && !loaded) void load().then(notify);
        return () => {};
      },
      [isNeeded],
    );

    return useSyncExternalStore(
      subscribe,
      () => (isNeeded ? loaded : undefined),
      () => undefined,
    );
  }
  return Object.assign(useModule, { load, current });
}
