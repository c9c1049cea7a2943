/** Cuts at each place, taken modulo the length. */
export function cutAt<Whole extends string | Uint8Array>(whole: Whole, places: readonly number[]) {
  const cuts = places.map((place) => place % (whole.length + 1)).toSorted((a, b) => a - b);
  return [0, ...cuts].map((start, index) => whole.slice(start, cuts[index]));
}
