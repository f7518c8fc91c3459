import type { ReactNode } from 'react'
import { Badge } from '../kit/Badge.js'
import { useText } from './messages.js'
import './upload.css'
import { decodeUpload, type Upload } from './uploads.js'

/** One upload: the collector's answer, the records in it, and its body both decoded and as sent. */
export function UploadView({ upload }: { upload: Upload }): ReactNode {
  const text = useText()
  const entries = decodeUpload(upload)
  const types = new Set(entries.flatMap(({ type }) => (type ? [String(type)] : [])))
  return (
    <div className="upload">
      <div className="row">
        <Badge tone={upload.status === 200 ? 'good' : 'bad'}>{upload.status || text.noAnswer}</Badge>
        <code>POST {upload.path}</code>
        <span className="muted">{text.bytes(upload.bytes)}</span>
      </div>
      <code className="muted">{[...types].join(', ')}</code>
      <details>
        <summary>{text.decoded}</summary>
        <pre tabIndex={0}>{JSON.stringify(entries, null, 2)}</pre>
      </details>
      <details>
        <summary>{text.asSent}</summary>
        <pre tabIndex={0}>{upload.body}</pre>
      </details>
    </div>
  )
}
