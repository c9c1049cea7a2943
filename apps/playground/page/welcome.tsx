export const EXAMPLES = ["The checkout total is off by a cent. Find out why and fix it."];

export function Welcome() {
  return (
    <div className="welcome">
      <h2>A small shop with one bug</h2>
      <p>
        The agent can list, read and search its files. It asks before it edits one or runs the
        tests.
      </p>
    </div>
  );
}
