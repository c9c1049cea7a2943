"use client";

import { useCallback, useSyncExternalStore } from "react";

/**
 * Makes a hook that gives a module once it has loaded. Until then, on a server, and if it cannot be
 * loaded, it gives `undefined` and the caller draws its plain form. The next mount tries again.
 */
export function onDemand<Module>(load: () => Promise<Module>) {
  let loaded: Module | undefined;

  return function useModule(isNeeded: boolean): Module | undefined {
    const subscribe = useCallback(
      (notify: () => void) => {
        if (isNeeded && !loaded) {
          load().then(
            (module) => {
              loaded = module;
              notify();
            },
            () => {},
          );
        }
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
