import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import type { ReactNode } from 'react'
import { dateIn } from '../../../protocol/notation.js'
import { FONTS } from '../browser.js'
import { embedded } from '../sources.js'
import type { Piece } from './body.js'
import { Exhibit } from './Exhibit.js'
import { Grid } from './Grid.js'
import type { Setting } from './wording.js'

const STYLE = readFileSync(new URL('print.css', import.meta.url), 'utf8')
const LOGO = embedded(fileURLToPath(new URL('../../../site/public/favicon.svg', import.meta.url)))

interface DocumentProps {
  title: string
  date: string
  reference: string
  /** A document with a cover is a report: it has contents, and each chapter starts a page. */
  cover?: string
  pieces: Piece[]
  setting: Setting
}

function PieceView({ piece, id, setting }: { piece: Piece; id: string; setting: Setting }): ReactNode {
  switch (piece.type) {
    case 'chapter':
      return <h2 id={id}>{piece.text}</h2>
    case 'heading':
      return <h3>{piece.text}</h3>
    case 'paragraph':
      return <p>{piece.text}</p>
    case 'list':
      return (
        <ol>
          {piece.items.map((item, index) => (
            <li key={index}>{item}</li>
          ))}
        </ol>
      )
    case 'grid':
      return <Grid rows={piece.rows} />
    case 'exhibit':
      return <Exhibit exhibit={piece.exhibit} setting={setting} />
  }
}

const anchor = (index: number) => `chapter${index}`

/** The page numbers are left empty until a first printing has shown where the chapters fall. */
function Contents({ pieces, title }: { pieces: Piece[]; title: string }): ReactNode {
  return (
    <nav>
      <p>{title}</p>
      {pieces.map(
        (piece, index) =>
          piece.type === 'chapter' && (
            <a key={index} href={`#${anchor(index)}`}>
              {piece.text}
              <span data-page-of={anchor(index)} />
            </a>
          ),
      )}
    </nav>
  )
}

export function Document({ title, date, reference, cover, pieces, setting }: DocumentProps): ReactNode {
  const { language, words } = setting
  const day = dateIn(language, date)
  const variables = `--fonts: ${FONTS}; --sample: ${JSON.stringify(words.sample)}; --title: ${JSON.stringify(title)}`
  return (
    <html lang={language}>
      <head>
        <title>{title}</title>
        <style>{`:root { ${variables} }\n${STYLE}`}</style>
      </head>
      <body className={cover ? 'report' : 'notice'}>
        <header>
          <p className="brand">
            <img src={LOGO} alt="" />
            {words.company}
          </p>
          <h1>{title}</h1>
          <p className="reference">{`${reference} · ${day}`}</p>
          {cover && <img className="cover" src={cover} alt="" />}
          {cover && <p className="sample">{words.sample}</p>}
        </header>
        {cover && <Contents pieces={pieces} title={words.contents} />}
        <main>
          {pieces.map((piece, index) => (
            <PieceView key={index} piece={piece} id={anchor(index)} setting={setting} />
          ))}
          {!cover && <footer>{`${words.issuer}\n${day}`}</footer>}
        </main>
      </body>
    </html>
  )
}
