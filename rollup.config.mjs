// TypeScript runs once, into dist/.clients. The scripts in dist/sdk and the package in dist/browser are made from that.
import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { basename, resolve } from 'node:path'
import { nodeResolve } from '@rollup/plugin-node-resolve'
import terser from '@rollup/plugin-terser'
import typescript from '@rollup/plugin-typescript'
import { transform } from 'esbuild'
import { browserPackage } from './scripts/browserPackage.mjs'
import { CLIENT_MENDS, mendLibraries } from './scripts/mendLibraries.mjs'
import { recordingBundled } from './scripts/notices.mjs'

const COMPILED = 'dist/.clients'
const CLIENTS = ['sdk', 'tracker']

/** Has Chromium compile a script off the main thread as it downloads, rather than function by function as it runs. */
const COMPILE_EAGERLY = '//# allFunctionsCalledOnLoad'

/** A page's own `const Map = ...` or `let Request` hides the built-in from every script, but not the window's property. */
const UNSHADOWED = 'const { Map, Set, URL, Event, Element, Response, Headers } = window;'

/** Lowers our syntax and the libraries' alike. Every browser that has ES2018 also has `import()`. */
const es2018 = (options) => ({
  name: 'es2018',
  renderChunk: (code) => transform(code, { target: 'es2018', supported: { 'dynamic-import': true }, ...options }),
})

/** The last two options keep more of the code alike, which gzip rewards. */
const COMPRESS = { passes: 2, inline: 1, lhs_constants: false }
const minify = (preamble) => terser({ ecma: 2018, compress: COMPRESS, format: { preamble } })

const sourcesIn = (folder) =>
  (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => /(?<!\.test|\.d)\.tsx?$/.test(name))
    .map((name) => `${folder}/${name}`)
const withoutExtension = (source) => source.replace(/\.tsx?$/, '')
const compiled = (source) => `${COMPILED}/${withoutExtension(source)}.js`

const libraries = () => [nodeResolve(), mendLibraries(CLIENT_MENDS, (module) => resolve(compiled(module)))]

const CONSOLE = resolve('node_modules/eruda/eruda.js')
const inScripts = recordingBundled('sdk', [CONSOLE])

const lazySources = CLIENTS.flatMap((client) => sourcesIn(`${client}/entries/lazy`))
const entrySources = [...CLIENTS.flatMap((client) => sourcesIn(`${client}/entries`)), ...lazySources]

for (const folder of [COMPILED, 'dist/sdk', 'dist/browser']) rmSync(folder, { recursive: true, force: true })
process.once('exit', () => rmSync(COMPILED, { recursive: true, force: true }))

const compile = {
  input: entrySources,
  external: (id) => /^[@\w]/.test(id) && !entrySources.includes(id),
  treeshake: false,
  output: { dir: COMPILED, preserveModules: true, preserveModulesRoot: '.' },
  plugins: [typescript({ tsconfig: 'core/tsconfig.build.json', filterRoot: '.' })],
}

/** One script that runs the given entries in order. */
function script(name, sources) {
  const id = `\0${name}`
  const entry = {
    name: 'entry',
    resolveId: (source) => (source === id ? id : null),
    load: (source) => (source === id ? sources.map((each) => `import '${resolve(compiled(each))}'`).join('\n') : null),
  }
  return {
    input: id,
    output: { file: `dist/sdk/${name}.js`, intro: UNSHADOWED, freeze: false },
    plugins: [entry, ...libraries(), inScripts, es2018({ format: 'iife' }), minify(COMPILE_EAGERLY)],
  }
}

function lazyBundle(source) {
  const name = basename(withoutExtension(source))
  return {
    input: compiled(source),
    // Some libraries test `this` at the top level.
    context: 'window',
    output: {
      file: `dist/sdk/${name}.js`,
      inlineDynamicImports: true,
      intro: UNSHADOWED,
    },
    plugins: [...libraries(), inScripts, es2018(), minify(name === 'later' ? COMPILE_EAGERLY : undefined)],
  }
}

/** The on-page console comes minified. Given a `module`, it leaves a page's AMD loader alone. */
function writeConsole() {
  const library = readFileSync(CONSOLE, 'utf8').replace(/\/\/# sourceMappingURL.*/, '')
  mkdirSync('dist/sdk', { recursive: true })
  writeFileSync(
    'dist/sdk/console.js',
    `const module={exports:{}},exports=module.exports;\n${library}\nexport default module.exports`,
  )
}

writeConsole()

export default [
  compile,
  script('monitor', ['sdk/entries/script.ts']),
  script('tracker', ['tracker/entries/script.ts']),
  script('watchpost', ['sdk/entries/script.ts', 'tracker/entries/script.ts']),
  ...lazySources.map(lazyBundle),
  browserPackage(COMPILED, [...libraries(), es2018()]),
]
