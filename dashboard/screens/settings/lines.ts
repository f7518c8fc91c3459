/** The entries of a one-per-line text box, without blank lines, repeats, or the spaces and BOM that pasting adds. */
export function toLines(text: string): string[] {
  return [...new Set(text.split(/[\r\n]+/).map((line) => line.trim()))].filter(Boolean)
}
