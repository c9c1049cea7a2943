export type OlderLabels = {
  readonly load: string;
  readonly loading: string;
  readonly loadFailed: (reason: string) => string;
  readonly retry: string;
};

export const olderLabels: OlderLabels = {
  load: "Load earlier messages",
  loading: "Loading earlier messages",
  loadFailed: (reason) => `Earlier messages could not be loaded. ${reason}`.trim(),
  retry: "Try again",
};
