import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { recordBundled } from './notices.mjs'
import { ROOT } from './run.mjs'

/** Writes the optional scripts that Webfunny's clients fetch from their collector's host. */
export function writeWebfunnyAssets() {
  const copied = []
  function library(name) {
    const path = join(ROOT, 'node_modules', name)
    copied.push(path)
    return readFileSync(path, 'utf8')
  }
  const unsupported = '/* Watchpost has its own heat maps and element picker. */\n'
  const assets = {
    'screenShot/html2canvas.min.js': library('html2canvas/dist/html2canvas.min.js'),
    // Their agent records what people type. This copy of the recorder masks it before it leaves the page.
    'rrweb/rrweb.umd.min.js': `(function (module, exports, define) {
${library('@rrweb/record/umd/record.min.js')}
;const { record } = this.rrwebRecord
self.rrweb = { record: Object.assign((options) => record({ ...options, maskAllInputs: true }), record) }
}).call({})\n`,
    // The tracker asks for these on every page, and a 404 would fill the dashboard with failed resources.
    'event/heatmap.sdk.umd.js': unsupported,
    'event/wfVisual.js': unsupported,
  }
  for (const [name, text] of Object.entries(assets)) {
    const path = join(ROOT, 'dist/wf_assets', name)
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, text)
  }
  recordBundled('wf_assets', copied)
}
