import { Fragment, useState, type ReactNode } from 'react'
import type { ArticleBlock, TextMark } from '../../../protocol/content.js'
import { BASE_PATH } from '../routing/base.js'
import { Link } from '../routing/Link.js'

function Marked({ text, marks = [] }: { text: string; marks?: TextMark[] }): ReactNode {
  const pieces = marks.map(({ start, end, bold, italic, to }, index) => {
    let piece: ReactNode = text.slice(start, end)
    if (bold) piece = <strong>{piece}</strong>
    if (italic) piece = <em>{piece}</em>
    return (
      <Fragment key={start}>
        {text.slice(marks[index - 1]?.end ?? 0, start)}
        {to ? <Link to={to}>{piece}</Link> : piece}
      </Fragment>
    )
  })
  return [...pieces, text.slice(marks.at(-1)?.end ?? 0)]
}

/** The caption says what the picture shows. Without its file, neither is worth a place. */
function Picture({ src, caption }: { src: string; caption: string }): ReactNode {
  const [broken, setBroken] = useState<string>()
  if (broken === src) return null
  return (
    <figure>
      <img src={BASE_PATH + src} alt={caption} loading="lazy" onError={() => setBroken(src)} />
      {caption && (
        <figcaption className="note" aria-hidden>
          {caption}
        </figcaption>
      )}
    </figure>
  )
}

export function ArticleBody({ body, Subheading }: { body: ArticleBlock[]; Subheading: 'h2' | 'h3' }): ReactNode {
  return (
    <div className="prose">
      {body.map((block, index) => {
        if (block.type === 'list') {
          const List = block.start === undefined ? 'ul' : 'ol'
          return (
            <List key={index} start={block.start}>
              {block.items.map((item, at) => (
                <li key={at}>
                  <Marked text={item} marks={block.marks?.[at]} />
                </li>
              ))}
            </List>
          )
        }
        if (block.picInfo) return <Picture key={index} src={block.picInfo} caption={block.text} />
        const Tag = block.type === 'heading' ? Subheading : 'p'
        return (
          <Tag key={index}>
            <Marked text={block.text} marks={block.marks} />
          </Tag>
        )
      })}
    </div>
  )
}
