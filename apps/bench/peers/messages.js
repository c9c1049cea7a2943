/** A turn as the peers draw it: a question, topics that stay closed as Stepfold's do, an answer. */
export function partsOf({ id, status, items }) {
  const topics = [];
  for (const item of items) {
    if (item.type === "reasoning") topics.push({ id: item.id, reasoning: item.text, calls: [] });
    if (item.type === "tool") topics.at(-1).calls.push(item);
  }
  const isRunning = status === "running";
  return { id, isRunning, question: items[0].text, topics, answer: items.at(-1).text };
}

export const extendAnswer = (turn, delta) => ({ ...turn, answer: turn.answer + delta });
