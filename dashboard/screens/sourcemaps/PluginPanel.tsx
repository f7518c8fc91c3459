import { Segmented } from 'antd'
import { useState, type ReactNode } from 'react'
import { CodeBlock, COLLECTOR, Panel } from '../../kit/index.js'
import { useText } from './messages.js'

const BUNDLERS = ['Vite', 'Rollup', 'webpack', 'esbuild'] as const
type Bundler = (typeof BUNDLERS)[number]

function setUp(bundler: Bundler, project: string): string {
  const from = `'@watchpost/plugin/${bundler.toLowerCase()}'`
  const config = `{
  plugins: [
    watchpost({
      url: '${COLLECTOR}',
      project: '${project}',
    }),
  ],
}`
  switch (bundler) {
    case 'Vite':
    case 'Rollup':
      return `import { watchpost } from ${from}\n\nexport default ${config}`
    case 'webpack':
      return `const { watchpost } = require(${from})\n\nmodule.exports = ${config}`
    case 'esbuild':
      return `import { watchpost } from ${from}\n\nawait esbuild.build(${config})`
  }
}

export function PluginPanel({ project }: { project: string }): ReactNode {
  const text = useText()
  const [bundler, setBundler] = useState<Bundler>('Vite')
  return (
    <Panel title={text.plugin} hint={text.pluginHint}>
      <div className="stack">
        <Segmented block aria-label={text.bundler} options={[...BUNDLERS]} value={bundler} onChange={setBundler} />
        <CodeBlock code={setUp(bundler, project)} />
        <p className="muted">{text.needsPackage}</p>
      </div>
    </Panel>
  )
}
