import type { ReactNode } from 'react'
import type { BlockOf, BlockType } from '../../../protocol/blocks.js'
import { Icon } from '../ui/Icon.js'
import { BASE_PATH } from '../routing/base.js'
import { currentEntry } from '../routing/entries.js'

type Items<Type extends BlockType> = BlockOf<Type> extends { items: infer List } ? { items: List } : never

export function Figures({ items }: Items<'figures'>): ReactNode {
  return (
    <dl className="figures" data-count={items.length}>
      {items.map(({ value, unit, label }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            {value}
            {unit && <small>{unit}</small>}
          </dd>
        </div>
      ))}
    </dl>
  )
}

export function Timeline({ items }: Items<'timeline'>): ReactNode {
  return (
    <ol className="timeline">
      {items.map(({ when, title, text }) => (
        <li key={when + title}>
          <span className="timeline-when">{when}</span>
          <div>
            <h3>{title}</h3>
            <p>{text}</p>
          </div>
        </li>
      ))}
    </ol>
  )
}

export function Steps({ items }: Items<'steps'>): ReactNode {
  return (
    <ol className="steps" data-count={items.length}>
      {items.map(({ title, text }) => (
        <li key={title}>
          <h3>{title}</h3>
          <p>{text}</p>
        </li>
      ))}
    </ol>
  )
}

export function Progress({ items }: Items<'progress'>): ReactNode {
  return (
    <ul className="targets">
      {items.map(({ title, text, percent }) => (
        <li key={title}>
          <h3>{title}</h3>
          <strong>{percent}%</strong>
          <progress max={100} value={percent} aria-label={title} />
          <p>{text}</p>
        </li>
      ))}
    </ul>
  )
}

export function Checklist({ points }: { points: string[] }): ReactNode {
  return (
    <ul className="checklist">
      {points.map((point) => (
        <li key={point}>
          <Icon name="check" />
          {point}
        </li>
      ))}
    </ul>
  )
}

const EMAIL = /([\w.+-]+@[\w-]+(?:\.[\w-]+)+)/

export function Facts({ items }: Items<'facts'>): ReactNode {
  return (
    <dl className="facts">
      {items.map(({ title, text }) => (
        <div key={title}>
          <dt>{title}</dt>
          <dd>
            {text.split(EMAIL).map((part, index) =>
              index % 2 ? (
                <a key={index} href={`mailto:${part}`}>
                  {part}
                </a>
              ) : (
                part
              ),
            )}
          </dd>
        </div>
      ))}
    </dl>
  )
}

/** By history entry and question. Back finds the visitor's place only if the answers above it are as they were left. */
const openAnswers = new Map<string, boolean>()

export function Faq({ items }: Items<'faq'>): ReactNode {
  const { key } = currentEntry()
  return (
    <div className="faq">
      {items.map(({ title, text }, index) => (
        <details
          key={title}
          open={openAnswers.get(key + title) ?? index === 0}
          onToggle={(event) => openAnswers.set(key + title, event.currentTarget.open)}
        >
          <summary>
            {title}
            <Icon name="down" />
          </summary>
          <p>{text}</p>
        </details>
      ))}
    </div>
  )
}

export function Downloads({
  items,
}: {
  items: (BlockOf<'downloads'>['items'][number] & { details?: string })[]
}): ReactNode {
  return (
    <ul className="downloads">
      {items.map(({ title, text, file, details }) => (
        <li key={file + title}>
          <span className="file-type">{file.split('.').pop()}</span>
          <div>
            <a href={BASE_PATH + file} target="_blank" rel="noopener" className="covering-link">
              {title}
            </a>
            <p>{text}</p>
            {details && <p className="meta">{details}</p>}
          </div>
          <Icon name="download" />
        </li>
      ))}
    </ul>
  )
}
