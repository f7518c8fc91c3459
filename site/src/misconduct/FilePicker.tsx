import { useState, type ReactNode } from 'react'
import { ATTACHMENT_TYPES, ATTACHMENTS_MAX } from '../../../protocol/misconduct.js'
import { attachmentFault, TOO_MANY_ATTACHMENTS } from '../../../protocol/misconductRules.js'
import { formatBytes } from '../i18n/format.js'
import { Icon } from '../ui/Icon.js'
import { language, words } from './words.js'

const ACCEPT = ATTACHMENT_TYPES.map((type) => `.${type}`).join()

const identity = ({ name, size, lastModified }: File) => `${name} ${size} ${lastModified}`

export function FilePicker({ files, onChange }: { files: File[]; onChange: (files: File[]) => void }): ReactNode {
  const [faults, setFaults] = useState<string[]>([])

  function add(input: HTMLInputElement) {
    const kept = [...files]
    const refused = new Set<string>()
    for (const file of input.files ?? []) {
      if (kept.some((other) => identity(other) === identity(file))) continue
      const fault = attachmentFault(file.name, file.size) ?? (kept.length >= ATTACHMENTS_MAX && TOO_MANY_ATTACHMENTS)
      if (fault) refused.add(fault[language])
      else kept.push(file)
    }
    // Or picking a removed file again would raise no event.
    input.value = ''
    setFaults([...refused])
    onChange(kept)
  }

  function remove(file: File) {
    setFaults([])
    onChange(files.filter((other) => other !== file))
  }

  return (
    <div className="report-wide report-files">
      {files.length > 0 && (
        <ul>
          {files.map((file) => (
            <li key={identity(file)}>
              <span>{file.name}</span>
              <span className="note">{formatBytes(file.size)}</span>
              <button
                type="button"
                className="icon-button"
                aria-label={words.remove(file.name)}
                onClick={() => remove(file)}
              >
                <Icon name="close" />
              </button>
            </li>
          ))}
        </ul>
      )}
      <label className="button-quiet">
        {words.addFiles}
        <input
          type="file"
          className="visually-hidden"
          multiple
          accept={ACCEPT}
          onChange={(event) => add(event.target)}
        />
      </label>
      <div role="alert" className="report-fault">
        {faults.map((fault) => (
          <p key={fault}>{fault}</p>
        ))}
      </div>
      <p className="note">{words.fileRules}</p>
      <p className="note">{words.fileWarning}</p>
    </div>
  )
}
