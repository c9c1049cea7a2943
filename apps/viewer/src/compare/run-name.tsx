export const SIDES = ["a", "b"] as const;

export type Side = (typeof SIDES)[number];
export type Names = Record<Side, string>;

/** A run's letter, and its name where there is room for that. */
export function RunName({ side, name }: { side: Side; name?: string }) {
  return (
    <span className="run-name" title={name}>
      <b data-side={side}>{side.toUpperCase()}</b>
      {name && <bdi>{name}</bdi>}
    </span>
  );
}
