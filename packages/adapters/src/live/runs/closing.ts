/** What the model is told of a call whose run ended without its result. */
export function closingText(mayHaveRun: boolean): string {
  return mayHaveRun
    ? "The run ended before this call gave a result. It may have run."
    : "The user did not allow this call. It did not run.";
}
