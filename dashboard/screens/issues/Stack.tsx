import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import type { Frame, OriginalPlace, StackSection } from '../../../protocol/sourcemaps.js'
import { readableAddress } from '../../../protocol/text.js'
import { sourceUrl } from '../../../protocol/urlTemplates.js'
import { useProject, useScope } from '../../kit/index.js'
import { OutLink } from '../../kit/OutLink.js'
import { useText } from './messages.js'

function Code({ context, line }: Required<Pick<OriginalPlace, 'context' | 'line'>>) {
  return (
    <pre className="issues-code" tabIndex={0}>
      {context.lines.map((code, index) => (
        <span key={index} aria-current={context.start + index === line || undefined}>
          <span aria-hidden>{context.start + index}</span>
          {code}
        </span>
      ))}
    </pre>
  )
}

function FrameRow({ frame, open, version }: { frame: Frame; open: boolean; version?: string }) {
  const text = useText()
  const scope = useScope()
  const { original, unmapped, line, column, inApp } = frame
  const template = useProject().urlTemplates?.source
  const source = template && original && inApp && sourceUrl(template, original, version)
  const url = readableAddress(frame.url)
  const place = original
    ? `${original.file}:${original.line}`
    : `${url.replace(/^https?:\/\/[^/]+/, '')}:${line}:${column}`
  return (
    <div className="issues-frame-row">
      <details className="issues-frame" open={open} data-library={!inApp}>
        <summary>
          <b>{(original ?? frame).function || text.anonymous}</b>
          <span title={place}>{place}</span>
          {!inApp && <em>{text.library}</em>}
        </summary>
        {original?.context && <Code context={original.context} line={original.line} />}
        <p>
          {unmapped && (
            <>
              {text.unmapped[unmapped.reason](unmapped.lookedFor)}{' '}
              <Link to={scope.link('sourcemaps')}>{text.uploadMaps}</Link>
              <br />
            </>
          )}
          {original && !original.context && `${text.noSources} `}
          {text.minifiedAt} <code>{`${url}:${line}:${column}`}</code>
        </p>
      </details>
      {source && (
        <OutLink href={source} label={text.openSourceAt(place)}>
          {text.openSource}
        </OutLink>
      )}
    </div>
  )
}

interface StackProps {
  sections: StackSection[]
  /** For an inner error, whose message is then shown too. */
  label?: string
  folded?: boolean
  /** The release that the frames are of. */
  version?: string
}

/** Innermost call first. Unless it is `folded`, the first frame of the page's own code is open. */
export function Stack({ sections, label, folded, version }: StackProps): ReactNode {
  const text = useText()
  return sections.map(({ heading, frames }, depth) => {
    const opened = frames.find(({ inApp }) => inApp) ?? frames[0]
    return (
      <div key={depth} className="issues-section">
        {(depth > 0 || label) && (
          <p className="issues-message">
            <span className="muted">{depth ? text.causedBy : label}</span> {heading}
          </p>
        )}
        {frames.length > 0 && (
          <div className="issues-frames">
            {frames.map((frame, index) => (
              <FrameRow key={index} frame={frame} version={version} open={!folded && frame === opened} />
            ))}
          </div>
        )}
        {!frames.length && !depth && !label && <p className="muted">{text.noStack}</p>}
      </div>
    )
  })
}
