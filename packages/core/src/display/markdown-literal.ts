/** Text on one line, with no meaning as Markdown. */
export function literal(text: string): string {
  return text.replace(/\s\s*/g, " ").replace(/[\\`*_[\]<>&|~]/g, "\\$&");
}
