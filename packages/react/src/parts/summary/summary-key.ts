/** The key of the user's choice to open or close a turn's summary. */
export const SUMMARY_KEY = "summary:";
