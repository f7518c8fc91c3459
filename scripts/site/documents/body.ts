import type { Collections } from '../../../server/website/files/collectionSchemas.js'
import { sourceFile } from '../sources.js'
import type { ExhibitSource, Parts } from './schemas.js'
import { fill, type Setting } from './wording.js'

export type Piece =
  | { type: 'chapter' | 'heading' | 'paragraph'; text: string }
  | { type: 'list'; items: string[] }
  | { type: 'grid'; rows: string[][] }
  | { type: 'exhibit'; exhibit: ExhibitSource }

const MARKS = { '#': 'chapter', '##': 'heading' } as const

/** The passage `@leaders`, from the list that the management page shows. */
export function leadersPassage(leaders: Collections['leaders'], { words }: Pick<Setting, 'words'>): string {
  return [[words.role, words.duties], ...leaders.map(({ role, duties }) => [role, duties])]
    .map((cells) => `| ${cells.join(' | ')}`)
    .join('\n')
}

function linesOf(body: string, passages: Parts['passages'], within: string[] = []): string[] {
  return body.split('\n').flatMap((untrimmed) => {
    const line = untrimmed.trim()
    const passage = line.startsWith('@') ? passages[line.slice(1)] : undefined
    if (passage === undefined) return line
    if (within.includes(line)) throw new Error(`${line} holds itself`)
    return linesOf(passage, passages, [...within, line])
  })
}

/** A line is a paragraph, unless it starts with `# `, `## `, `- `, `| ` (a table's row) or `@` (a shared part). */
export function readBody(body: string, { exhibits, passages }: Parts, setting: Setting): Piece[] {
  const pieces: Piece[] = []
  for (const line of linesOf(body, passages).filter(Boolean)) {
    const [, mark, text = ''] = /^(##?(?= )|-(?= )|[|@])?\s*(.*)$/.exec(fill(line, setting)) ?? []
    const last = pieces.at(-1)
    if (mark === '@') {
      const exhibit = exhibits[text]
      if (!exhibit) throw new Error(`${sourceFile('parts')} has no part named ${text}`)
      pieces.push({ type: 'exhibit', exhibit })
    } else if (mark === '|') {
      const row = text
        .replace(/\|$/, '')
        .split('|')
        .map((cell) => cell.trim())
      if (last?.type === 'grid') last.rows.push(row)
      else pieces.push({ type: 'grid', rows: [row] })
    } else if (mark === '-') {
      if (last?.type === 'list') last.items.push(text)
      else pieces.push({ type: 'list', items: [text] })
    } else {
      pieces.push({ type: mark === '#' || mark === '##' ? MARKS[mark] : 'paragraph', text })
    }
  }
  return pieces
}
