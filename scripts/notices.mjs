// Third-party notices. Each bundler reports the files that went into its output, and their packages are listed.
import { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from './run.mjs'

const RECORDS = join(ROOT, 'dist/.notices')
const PACKAGE_FOLDER = /^.*node_modules\/((?:@[^/]+\/)?[^/]+)/
const LICENCE_FILE = /^(licen[cs]e|copying|notice)(?!.*\.[cm]?js$)/i

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'))

/** The libraries inside a file that came already bundled. Only its source map names them. */
function librariesInside(file) {
  const sources = existsSync(`${file}.map`) ? readJson(`${file}.map`).sources : []
  return sources.flatMap((source) => PACKAGE_FOLDER.exec(source)?.[1] ?? [])
}

function licenceText(folder, { license, author }) {
  const own = readdirSync(folder).filter((name) => LICENCE_FILE.test(name))
  if (own.length) return own.map((name) => readFileSync(join(folder, name), 'utf8').trim()).join('\n\n')
  const standard = readFileSync(join(ROOT, `scripts/licences/${license}.txt`), 'utf8').trim()
  const maker = author ? ` Its author is ${author.name ?? author}.` : ''
  return `The package has no licence file, so this is the standard text of the licence that it names.${maker}\n\n${standard}`
}

function noticeOf(folder, files) {
  const manifest = readJson(join(folder, 'package.json'))
  const inside = [...new Set(files.flatMap(librariesInside))].sort()
  const lines = [
    `Licence: ${manifest.license}`,
    ...(inside.length ? [`It is published already bundled with parts of ${inside.join(', ')}.`] : []),
    `\`\`\`\`text\n${licenceText(folder, manifest)}\n\`\`\`\``,
  ]
  return [`${manifest.name} ${manifest.version}`, lines.join('\n\n')]
}

/** Keeps the notices for one output of the build, given the paths of the files that are in it. */
export function recordBundled(output, paths) {
  const files = paths.map((path) => path.replaceAll('\\', '/').replace(/^\0|\?.*/g, ''))
  const folderOf = (file) => PACKAGE_FOLDER.exec(file)?.[0]
  const folders = [...new Set(files.map(folderOf))].filter(Boolean)
  const notices = folders.map((folder) =>
    noticeOf(
      folder,
      files.filter((file) => folderOf(file) === folder),
    ),
  )
  mkdirSync(RECORDS, { recursive: true })
  writeFileSync(join(RECORDS, `${output}.json`), JSON.stringify(notices))
}

/** The same as a plugin for Rollup and Vite. One can serve several builds, and `copied` files go through none. */
export function recordingBundled(output, copied = []) {
  const paths = [...copied]
  // Vite moves styles out of the chunk.
  const isUsed = ([id, { renderedLength }]) => renderedLength || id.endsWith('.css')
  return {
    name: 'record-bundled',
    generateBundle(_options, bundle) {
      const modules = Object.values(bundle).flatMap((file) => Object.entries(file.modules ?? {}))
      paths.push(...modules.filter(isUsed).map(([id]) => id))
      recordBundled(output, paths)
    },
  }
}

/** Writes into a package's folder the notices of the outputs that it holds, by default all. */
export function writeNotices(folder, outputs = readdirSync(RECORDS).map((name) => name.replace('.json', ''))) {
  const notices = new Map(outputs.flatMap((output) => readJson(join(RECORDS, `${output}.json`))))
  const sections = [...notices.keys()].sort().map((title) => `## ${title}\n\n${notices.get(title)}\n`)
  const head = '# Third-party notices\n\nThe files of this package hold code from these libraries.\n'
  writeFileSync(join(ROOT, folder, 'THIRD_PARTY_NOTICES.md'), [head, ...sections].join('\n'))
}
