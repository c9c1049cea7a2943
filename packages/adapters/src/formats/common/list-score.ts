/**
 * Scores a list of messages for a format. Nearly every format has a plain prompt, so where no message
 * is that format's alone, two thirds must fit.
 */
export function scoreList(
  messages: readonly unknown[],
  scoreMessage: (message: unknown) => 0 | 1 | 2,
): 0 | 1 | 2 {
  const scores = messages.map(scoreMessage);
  if (scores.includes(2)) return 2;

  const fitting = scores.filter(Boolean).length;
  return fitting > 0 && fitting * 3 >= scores.length * 2 ? 1 : 0;
}
