/** The English name of each row of a table. */
export function displayNames<Key extends string>(
  table: Readonly<Record<Key, { displayName: string }>>,
): Record<Key, string> {
  const names: Record<string, string> = {};
  for (const key in table) names[key] = table[key].displayName;
  return names;
}
