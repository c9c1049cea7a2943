const EXAMPLE = "The checkout total is off by a cent. Find out why and fix it.";

export function Welcome({ onAsk }: { onAsk: (text: string) => void }) {
  return (
    <div className="welcome">
      <h2>A small shop with one bug</h2>
      <p>
        The agent can list, read and search its files. It asks before it edits one or runs the
        tests.
      </p>
      <button type="button" onClick={() => onAsk(EXAMPLE)}>
        {EXAMPLE}
      </button>
    </div>
  );
}
