// Writes dist/plugin, the package for bundlers. Its libraries are bundled, so that it installs nothing else.
import { chmodSync, copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { recordBundled, writeNotices } from './notices.mjs'
import { ROOT, run } from './run.mjs'

const FOLDER = join(ROOT, 'dist/plugin')

/** Each subpath of the package, with its module. */
const SUBPATHS = {
  '.': 'rollup',
  './vite': 'rollup',
  './rollup': 'rollup',
  './webpack': 'webpack',
  './esbuild': 'esbuild',
}
const MODULES = [...new Set(Object.values(SUBPATHS))]

const FORMATS = [
  {
    format: 'esm',
    // The collector's command line imports `command.js` from here.
    entryPoints: [...MODULES, 'bin', 'command'].map((name) => `plugin/${name}.ts`),
    splitting: true,
    banner: { js: "import nodeModule from 'node:module'\nconst require = nodeModule.createRequire(import.meta.url)" },
  },
  {
    format: 'cjs',
    entryPoints: MODULES.map((name) => `plugin/${name}.ts`),
    outExtension: { '.js': '.cjs' },
    define: { 'import.meta.url': '__filename', 'import.meta.dirname': '__dirname' },
    // `require` gives the function itself, with the named exports on it.
    footer: { js: 'module.exports = Object.assign(module.exports.default, module.exports)' },
  },
]

/** unplugin loads one library in a way that no bundler can follow. */
const followRequire = {
  name: 'follow-require',
  setup: ({ onLoad }) =>
    onLoad({ filter: /unplugin.dist.index\.mjs$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replaceAll('__require(', 'require('),
    })),
}

function manifest() {
  const { version, engines } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'))
  const entry = (name) => ({
    import: { types: `./${name}.d.ts`, default: `./${name}.js` },
    require: { types: `./${name}.d.cts`, default: `./${name}.cjs` },
  })
  const subpaths = Object.entries(SUBPATHS).map(([path, name]) => [path, entry(name)])
  return {
    name: '@watchpost/plugin',
    version,
    description: 'Debug ids and source-map upload for Watchpost, in Vite, Rollup, webpack and esbuild.',
    type: 'module',
    engines,
    bin: { 'watchpost-plugin': 'bin.js' },
    exports: { ...Object.fromEntries(subpaths), './package.json': './package.json' },
  }
}

function writeTypes() {
  const names = [...MODULES, 'types']
  const typesOnly = ['--declaration', '--emitDeclarationOnly', '--noCheck', '--noResolve', '--ignoreConfig']
  run('tsc', ...names.map((name) => `plugin/${name}.ts`), ...typesOnly, '--outDir', FOLDER)
  for (const path of names.map((name) => join(FOLDER, name))) {
    writeFileSync(`${path}.d.cts`, readFileSync(`${path}.d.ts`, 'utf8').replaceAll(".js'", ".cjs'"))
  }
}

export async function writePluginPackage() {
  // The build may only just have installed it.
  const { build } = await import('esbuild')
  rmSync(FOLDER, { recursive: true, force: true })
  const shared = {
    absWorkingDir: ROOT,
    outdir: FOLDER,
    bundle: true,
    platform: 'node',
    target: 'node20',
    metafile: true,
  }
  const results = await Promise.all(FORMATS.map((format) => build({ ...shared, ...format, plugins: [followRequire] })))
  const inputs = results
    .flatMap(({ metafile }) => Object.values(metafile.outputs))
    .flatMap(({ inputs }) => Object.entries(inputs))
  recordBundled(
    'plugin',
    inputs.flatMap(([path, { bytesInOutput }]) => (bytesInOutput ? join(ROOT, path) : [])),
  )
  writeNotices('dist/plugin', ['plugin'])
  writeTypes()
  writeFileSync(join(FOLDER, 'package.json'), `${JSON.stringify(manifest(), null, 2)}\n`)
  copyFileSync(join(ROOT, 'plugin/README.md'), join(FOLDER, 'README.md'))
  chmodSync(join(FOLDER, 'bin.js'), 0o755)
}
