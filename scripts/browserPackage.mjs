// Rollup's configuration for dist/browser, the package that web teams install.
import { readFileSync } from 'node:fs'
import { posix } from 'node:path'
import { recordingBundled, writeNotices } from './notices.mjs'

const reExport = (names, from) => `export ${names} from './${from}.js'\n`
/** ES2018 has no `export * as`. */
const asNamespace = (name, from) => `import * as ${name} from './${from}.js'\nexport { ${name} }\n`

/** Each subpath of the package, as the text of its module and of its types. */
const SUBPATHS = {
  index: asNamespace('monitor', 'sdk/entries/index') + asNamespace('tracker', 'tracker/entries/index'),
  monitor: reExport('*', 'sdk/entries/index'),
  tracker: reExport('*', 'tracker/entries/index'),
  react: reExport('*', 'sdk/entries/react') + reExport('*', 'tracker/entries/react'),
  vue: reExport('*', 'sdk/entries/vue') + reExport('{ default }', 'sdk/entries/vue'),
  testing: reExport('*', 'sdk/entries/testing'),
}

const README = `# @watchpost/browser

The monitoring agent and analytics tracker for a self-hosted Watchpost collector.

\`\`\`js
import { monitor, tracker } from '@watchpost/browser'

const options = { project: 'monitor7', collector: 'https://watchpost.example.com' }
monitor.init(options)
tracker.init(options)
\`\`\`

\`@watchpost/browser/react\` has \`ErrorBoundary\` and \`usePageView\`, \`@watchpost/browser/vue\` a Vue plugin, and
\`@watchpost/browser/testing\` a fake clock and a recording transport. The manual is in Watchpost's \`docs\` folder: agent.md, tracker.md, apps.md, privacy.md and testing.md.
`

function manifest() {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'))
  const entry = (name) => [name === 'index' ? '.' : `./${name}`, { types: `./${name}.d.ts`, default: `./${name}.js` }]
  return {
    name: '@watchpost/browser',
    version,
    description: "Watchpost's monitoring agent and analytics tracker, as ES modules.",
    type: 'module',
    sideEffects: false,
    types: './index.d.ts',
    exports: Object.fromEntries(Object.keys(SUBPATHS).map(entry)),
    peerDependencies: { react: '>=18' },
    peerDependenciesMeta: { react: { optional: true } },
  }
}

const importsOf = (path, text) =>
  [...text.matchAll(/(?:from |import\()['"](\.[^'"]+)\.js['"]/g)].map((match) => posix.join(path, '..', match[1]))

/** Adds the declaration files that `text` refers to, and theirs in turn. */
function collectTypes(compiled, path, text, files) {
  files.set(`${path}.d.ts`, text)
  for (const next of importsOf(path, text)) {
    if (!files.has(`${next}.d.ts`))
      collectTypes(compiled, next, readFileSync(`${compiled}/${next}.d.ts`, 'utf8'), files)
  }
}

/** `compiled` is the folder of the clients' JavaScript and declarations. */
export function browserPackage(compiled, plugins) {
  const subpaths = Object.entries(SUBPATHS)
  const entries = new Set(subpaths.flatMap(([name, text]) => importsOf(name, text)))
  const addFiles = {
    name: 'package-files',
    generateBundle() {
      const files = new Map([
        ['package.json', `${JSON.stringify(manifest(), null, 2)}\n`],
        ['README.md', README],
      ])
      for (const [name, text] of subpaths) {
        files.set(`${name}.js`, text)
        collectTypes(compiled, name, text, files)
      }
      for (const [fileName, source] of files) this.emitFile({ type: 'asset', fileName, source })
    },
    writeBundle: ({ dir }) => writeNotices(dir, ['browser']),
  }
  return {
    input: [...entries].map((entry) => `${compiled}/${entry}.js`),
    external: /^react(\/|$)/,
    output: {
      dir: 'dist/browser',
      preserveModules: true,
      preserveModulesRoot: compiled,
      // The libraries are carried along, and npm would leave out a folder named node_modules.
      entryFileNames: ({ name }) => `${name.replace(/^.*node_modules\//, 'libraries/')}.js`,
    },
    plugins: [...plugins, recordingBundled('browser'), addFiles],
  }
}
