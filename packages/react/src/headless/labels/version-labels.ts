import { formatNumber } from "@stepfold/core/internal";

export type VersionLabels = {
  /** Both count from 1. */
  readonly name: (version: number, count: number) => string;
  readonly position: (version: number, count: number) => string;
  readonly previous: string;
  readonly next: string;
  readonly busy: string;
  readonly switchFailed: (reason: string) => string;
};

export const versionLabels: VersionLabels = {
  name: (version, count) => `Version ${formatNumber(version)} of ${formatNumber(count)}`,
  position: (version, count) => `${formatNumber(version)} / ${formatNumber(count)}`,
  previous: "Previous version",
  next: "Next version",
  busy: "You can switch versions once the run has ended.",
  switchFailed: (reason) => `That version could not be shown. ${reason}`.trim(),
};
