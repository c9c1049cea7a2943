import type { ComposerLabels } from "../../headless/labels/composer-labels.ts";
import type { AttachmentLimits } from "../../headless/props/composer-props.ts";

export function withDefaults({ accept, maxFiles = 5, maxBytes = 10_000_000 }: AttachmentLimits) {
  return { accept, maxFiles, maxBytes };
}

function isAccepted({ name, type }: File, accept: string): boolean {
  return accept.split(",").some((each) => {
    const pattern = each.trim().toLowerCase();
    if (pattern.startsWith(".")) return name.toLowerCase().endsWith(pattern);
    if (pattern === "*/*") return true;
    return pattern.endsWith("/*") ? type.startsWith(pattern.slice(0, -1)) : type === pattern;
  });
}

/** Adds the files that fit, and says why each of the others does not. */
export function admit(
  held: readonly File[],
  offered: readonly File[],
  limits: AttachmentLimits | undefined,
  labels: ComposerLabels,
): { files: readonly File[]; refusals: string[] } {
  if (!limits) return { files: held, refusals: [labels.noAttachments] };

  const { accept, maxFiles, maxBytes } = withDefaults(limits);
  const files = [...held];
  const refusals: string[] = [];

  for (const file of offered) {
    if (accept && !isAccepted(file, accept)) refusals.push(labels.wrongType(file.name, accept));
    else if (file.size > maxBytes) refusals.push(labels.tooLarge(file.name, maxBytes));
    else if (files.length >= maxFiles) refusals.push(labels.tooMany(file.name, maxFiles));
    else files.push(file);
  }
  return { files, refusals };
}
