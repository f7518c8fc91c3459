import type { ReactNode } from 'react'
import { SECOND_MS } from '../../../protocol/limits.js'
import type { SourceMapInfo } from '../../../protocol/sourcemaps.js'
import {
  api,
  Badge,
  CodeBlock,
  COLLECTOR,
  Columns,
  DataTable,
  DeleteButton,
  Page,
  Panel,
  useApi,
  useMay,
  useScope,
  type Column,
} from '../../kit/index.js'
import { useText } from './messages.js'
import { PluginPanel } from './PluginPanel.js'
import { UploadPanel } from './UploadPanel.js'

/** Needs nothing installed. A refused map stops it with a failure, so that the build does not go on. */
const command = (project: string): string => `find dist -name '*.js.map' | (while read -r map; do
  curl -fsSg --data-binary "@$map" \\
    -H "Authorization: Bearer $WATCHPOST_API_TOKEN" \\
    "${COLLECTOR}/api/v1/projects/${project}/sourcemaps?file=\${map#dist/}" \\
    && rm "$map" || exit
done)`

export default function SourceMapsPage(): ReactNode {
  const text = useText()
  const { projectId } = useScope()
  const isAdmin = useMay('admin')
  const path = `/projects/${projectId}/sourcemaps`
  const maps = useApi<{ sourcemaps: SourceMapInfo[] }>(path, {}, { refreshMs: 10 * SECOND_MS })

  const columns: Column<SourceMapInfo>[] = [
    {
      title: text.script,
      value: ({ file }) => file,
      render: ({ file, matchable, hasSources }) => (
        <div className="row">
          <code className="truncate" title={file}>
            {file}
          </code>
          {!matchable && <Badge tone="bad">{text.unmatchable}</Badge>}
          {!hasSources && <Badge tone="warn">{text.noSources}</Badge>}
        </div>
      ),
    },
    {
      title: text.matchedBy,
      render: ({ debugId, matchable }) => (debugId ? <code>{debugId}</code> : matchable && text.byName),
      width: 320,
      secondary: true,
    },
    { title: text.size, value: ({ size }) => size, as: 'bytes', secondary: true },
    { title: text.time, value: ({ uploadedAt }) => uploadedAt, as: 'ago' },
  ]
  if (isAdmin) {
    columns.push({
      title: '',
      width: 84,
      render: ({ id, file }) => (
        <DeleteButton question={text.confirm(file)} remove={() => api.delete(`${path}/${id}`)} />
      ),
    })
  }

  return (
    <Page title={text.title} description={text.description}>
      {isAdmin && <UploadPanel path={path} />}
      <Columns>
        <PluginPanel project={projectId} />
        <Panel title={text.command} hint={text.commandHint}>
          <div className="stack">
            <CodeBlock code={command(projectId)} />
            <p className="muted">{text.token}</p>
          </div>
        </Panel>
      </Columns>
      <Panel
        title={text.uploaded}
        flush
        report={maps}
        isEmpty={({ sourcemaps }) => !sourcemaps.length}
        empty={text.none}
      >
        {({ sourcemaps }) => <DataTable rows={sourcemaps} columns={columns} rowKey={({ id }) => id} />}
      </Panel>
    </Page>
  )
}
