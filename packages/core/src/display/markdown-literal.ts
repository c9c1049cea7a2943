/** Text on one line, with no meaning as Markdown. */
export function literal(text: string): string {
  return text.replace(/\s+/g, " ").replace(/[\\`*_[\]<>&|~]/g, "\\$&");
}
