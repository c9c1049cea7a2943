"use client";

import { useSyncExternalStore } from "react";
import { never } from "./listen.ts";

/** True on a server, and in the client render that takes over the server's HTML. */
export function useIsHydrating(): boolean {
  return useSyncExternalStore(
    never,
    () => false,
    () => true,
  );
}
