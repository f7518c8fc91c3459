import { cpSync, existsSync, mkdtempSync, readFileSync, realpathSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build, type InlineConfig } from 'vite'
import { listen } from '../support/http.js'

const FIXTURE = fileURLToPath(new URL('./fixtures/shop', import.meta.url))

export const scratchFolder = () => realpathSync(mkdtempSync(join(tmpdir(), 'watchpost-issues-')))

interface BuildOptions extends Pick<InlineConfig, 'plugins' | 'build'> {
  /** Changes to the sources, by file. */
  edits?: Record<string, (code: string) => string>
}

/** A real, minified Vite build of the sample shop. Gives its output folder. */
export async function buildShop(within: string, { edits = {}, ...config }: BuildOptions = {}): Promise<string> {
  const root = mkdtempSync(join(within, 'shop-'))
  cpSync(FIXTURE, root, { recursive: true })
  for (const [file, edit] of Object.entries(edits)) {
    writeFileSync(join(root, file), edit(readFileSync(join(root, file), 'utf8')))
  }
  await build({ root, configFile: false, logLevel: 'error', ...config })
  return join(root, 'dist')
}

export const FIX_TOTAL = {
  'src/cart.ts': (code: string) => code.replace('line.product!.price', '(line.product?.price ?? 0)'),
}

/** Serves whichever build was last deployed, with the agent's tag in its page. */
export async function hostShop(collector: string) {
  let live = { folder: '', project: '', version: '' }
  const server = await listen((request, reply) => {
    const path = request.url!.split('?')[0]!
    const file = join(live.folder, path === '/' ? 'index.html' : path)
    if (!path.startsWith('/') || !existsSync(file)) return void reply.writeHead(404).end()
    const tag = `<script src="${collector}/sdk/monitor.js" data-project="${live.project}" data-version="${live.version}"></script>`
    reply.setHeader('content-type', path === '/' ? 'text/html' : 'text/javascript')
    reply.end(readFileSync(file, 'utf8').replace('<!-- agent -->', tag))
  })
  return {
    ...server,
    deploy: (folder: string, project: string, version = '') => void (live = { folder, project, version }),
  }
}
