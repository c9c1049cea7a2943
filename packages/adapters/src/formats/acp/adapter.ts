import type { Adapter, AdapterOptions } from "../../writer/adapter.ts";
import { TurnCursor, type Timeline } from "../../writer/turn-cursor.ts";
import { Wire } from "./wire.ts";

/**
 * Reads the Agent Client Protocol, version 1 or the version 2 preview: the agent's messages, with
 * or without the client's. For a live agent, see `connectAcp`.
 */
export function createAcpAdapter(options: AdapterOptions = {}): Adapter {
  return createLogAdapter(options);
}

export function createLogAdapter(options: AdapterOptions, timeline?: Timeline): Adapter {
  const cursor = new TurnCursor(timeline);
  const wire = new Wire(options, () => cursor);

  return {
    push(record) {
      for (const message of Array.isArray(record) ? record : [record]) wire.read(message);
      return cursor.take();
    },
    end() {
      wire.end();
      return cursor.take();
    },
  };
}
