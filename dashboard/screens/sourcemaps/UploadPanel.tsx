import { FolderOpenOutlined, UploadOutlined } from '@ant-design/icons'
import { useQueryClient } from '@tanstack/react-query'
import { Alert, Button } from 'antd'
import { useRef, useState, type ChangeEvent, type ReactNode } from 'react'
import { isScriptMap, scriptOfMap, SOURCE_MAP_MAX_BYTES, type SourceMapInfo } from '../../../protocol/sourcemaps.js'
import { api, Panel, queryString, useFailureText } from '../../kit/index.js'
import { useText } from './messages.js'

interface Progress {
  total: number
  stored: SourceMapInfo[]
  failed: { name: string; error?: unknown }[]
}

/** In a chosen folder, a file's path below it, as the command would send it. */
const pathOf = ({ webkitRelativePath, name }: File) => webkitRelativePath.replace(/^[^/]*\//, '') || name

function Outcome({ total, stored, failed }: Progress) {
  const text = useText()
  const explain = useFailureText()
  if (!total) return <Alert type="warning" showIcon title={text.noMaps} />
  const unmatchable = stored.filter(({ matchable }) => !matchable)
  const remarks = [
    ...failed.map(({ name, error }) => [name, error ? explain(error) : text.tooLarge(SOURCE_MAP_MAX_BYTES / 2 ** 20)]),
    ...unmatchable.map(({ file }) => [file, text.cannotMatch]),
  ]
  const isDone = stored.length + failed.length === total
  return (
    <Alert
      showIcon
      type={failed.length ? 'error' : remarks.length ? 'warning' : isDone ? 'success' : 'info'}
      title={text.stored(stored.length, total)}
      description={
        remarks.length > 0 && (
          <ul className="plain-list">
            {remarks.map(([name, remark]) => (
              <li key={name}>
                <code>{name}</code> {remark}
              </li>
            ))}
          </ul>
        )
      }
    />
  )
}

/** Sends maps from this computer one by one, and goes on past any that is refused. */
export function UploadPanel({ path }: { path: string }): ReactNode {
  const text = useText()
  const queries = useQueryClient()
  const files = useRef<HTMLInputElement>(null)
  const folder = useRef<HTMLInputElement>(null)
  const [progress, setProgress] = useState<Progress>()
  const isBusy = progress && progress.stored.length + progress.failed.length < progress.total

  async function upload({ target }: ChangeEvent<HTMLInputElement>) {
    const maps = [...target.files!].filter(
      (file) => isScriptMap(file.name) && !/(^|\/)node_modules\//.test(pathOf(file)),
    )
    // Or the same file could not be chosen again.
    target.value = ''
    const { stored, failed }: Omit<Progress, 'total'> = { stored: [], failed: [] }
    const show = () => setProgress({ total: maps.length, stored: [...stored], failed: [...failed] })
    show()
    for (const map of maps) {
      const name = pathOf(map)
      if (map.size > SOURCE_MAP_MAX_BYTES) failed.push({ name })
      else {
        await api.post<SourceMapInfo>(path + queryString({ file: scriptOfMap(name) }), map).then(
          (info) => stored.push(info),
          (error: unknown) => failed.push({ name, error }),
        )
      }
      show()
    }
    void queries.invalidateQueries()
  }

  return (
    <Panel title={text.fromHere} hint={text.fromHereHint}>
      <div className="stack">
        <div className="row">
          <Button
            type="primary"
            icon={<UploadOutlined aria-hidden />}
            loading={isBusy}
            onClick={() => files.current!.click()}
          >
            {text.chooseFiles}
          </Button>
          <Button icon={<FolderOpenOutlined aria-hidden />} disabled={isBusy} onClick={() => folder.current!.click()}>
            {text.chooseFolder}
          </Button>
          <input ref={files} hidden type="file" multiple accept=".map" onChange={upload} />
          <input ref={folder} hidden type="file" {...{ webkitdirectory: '' }} onChange={upload} />
        </div>
        {progress && <Outcome {...progress} />}
      </div>
    </Panel>
  )
}
