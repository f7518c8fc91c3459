import { Parser } from 'commonmark'

/** What a CommonMark parser makes of a text: its prose, its code, where its links lead, and any HTML or images. */
export function readMarkdown(markdown: string) {
  const found = { prose: '', code: [] as string[], links: [] as string[], embedded: [] as string[] }
  const walker = new Parser().parse(markdown).walker()
  for (let step = walker.next(); step; step = walker.next()) {
    const { node, entering } = step
    if (!entering) continue
    if (node.type === 'text' && node.parent.type !== 'link') found.prose += `${node.literal}\n`
    if (node.type === 'code' || node.type === 'code_block') found.code.push(node.literal)
    if (node.type === 'link') found.links.push(node.destination)
    if (/^(html_|image)/.test(node.type)) found.embedded.push(node.literal ?? node.destination)
  }
  return found
}
