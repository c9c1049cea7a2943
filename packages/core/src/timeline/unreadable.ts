import type { CustomItem } from "./item.ts";

const PREFIX = "unreadable~";

/** Holds something that could not be read. `place` tells it from the others in its turn. */
export function unreadableItem(place: string | number, name: string, data: unknown): CustomItem {
  return { type: "custom", id: `${PREFIX}${place}`, name, data };
}

export const isUnreadable = ({ id }: CustomItem) => id.startsWith(PREFIX);
