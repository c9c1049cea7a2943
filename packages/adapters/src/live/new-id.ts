/** A version 4 UUID. Pages that are not served securely have no `crypto.randomUUID`. */
export function newId(): string {
  const digits = crypto.getRandomValues(new Uint8Array(32)).values();
  return "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".replaceAll("x", () =>
    ((digits.next().value ?? 0) % 16).toString(16),
  );
}
