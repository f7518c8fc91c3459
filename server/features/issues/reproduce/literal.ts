/** The only way that recorded text enters generated code. It never goes into a comment, which a line break would end. */
export function literal(text: string): string {
  const json = JSON.stringify(text).replace(/[\u2028\u2029\u202a-\u202e\u2066-\u2069]/g, (char) => {
    return `\\u${char.charCodeAt(0).toString(16)}`
  })
  return `'${json.slice(1, -1).replace(/\\.|'/g, (found) => (found === '\\"' ? '"' : found === "'" ? "\\'" : found))}'`
}
