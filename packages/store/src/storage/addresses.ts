// A storage has no transactions, so two tabs that write one key can lose each other's work. Each
// store therefore takes a random name, its writer, and writes turns and notes only under that name.
// Reading puts the writers' records together. The records of format 1 have the writer "".

/** Names one writer's record of one turn or table: `<writer>:<turn id or table>`. */
export type Address = string;

export const addressOf = (writer: string, name: string): Address => `${writer}:${name}`;
export const writerOf = (address: Address) => address.slice(0, address.indexOf(":"));
export const nameOf = (address: Address) => address.slice(address.indexOf(":") + 1);

export function newWriter(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return Array.from(bytes, (byte) => (byte % 36).toString(36)).join("");
}

/** The end of a record's key. */
export function pathOf(address: Address): string[] {
  const writer = writerOf(address);
  return writer ? [nameOf(address), `@${writer}`] : [nameOf(address)];
}

/** The reverse of `pathOf`. A page or a backup has no address. */
export function addressAt([name, writer, ...rest]: readonly string[]): Address | undefined {
  if (name === undefined || rest.length > 0) return undefined;
  if (writer === undefined) return addressOf("", name);
  return writer.startsWith("@") ? addressOf(writer.slice(1), name) : undefined;
}

/**
 * Another writer's record is removed only once this store's own holds all of it, and it has not
 * been written for a while. Until then that writer may be in the middle of a save.
 */
export const isAtRest = (savedAt: number) => Math.abs(Date.now() - savedAt) > 10_000;
