"use client";

import { useCallback, useSyncExternalStore } from "react";

/**
 * Makes a hook that gives a module once it has loaded. Until then, and on a server, it gives
 * `undefined`, and the caller draws its plain form. If it cannot be loaded it gives `null`, and the
 * next mount tries again.
 */
export function onDemand<Module>(load: () => Promise<Module>) {
  let loaded: Module | null | undefined;

  return function useModule(isNeeded: boolean): Module | null | undefined {
    const subscribe = useCallback(
      (notify: () => void) => {
        function settle(module: Module | null): void {
          loaded ??= module;
          notify();
        }

        if (isNeeded && !loaded) load().then(settle, () => settle(null));
        return () => {};
      },
      [isNeeded],
    );

    return useSyncExternalStore(
      subscribe,
      () => (isNeeded ? loaded : undefined),
      () => undefined,
    );
  };
}
