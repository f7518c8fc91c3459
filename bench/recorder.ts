// Usage: npx tsx bench/recorder.ts [redraw|site] [--rounds 3]. Needs `npm run build`.
// The figures are in docs/performance.md.
//
// `redraw` redraws a large table with no recorder, with bare rrweb and with our agent. Each time is the main thread's CPU
// time from the first redraw until our replay has the last, and the median of the rounds. Bare rrweb only keeps its events
// in memory, while our time includes masking and upload. The ratio is what we add over what bare rrweb adds.
//
// `site` measures what a minute of browsing the website takes on disk, once the table's parts are merged.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { parseArgs } from 'node:util'
import { openEmbedded } from '../server/platform/storage/embedded.js'
import { openStore } from '../server/platform/storage/store.js'
import { launchChromium, newVisitor } from '../tests/support/browser.js'
import { listen } from '../tests/support/http.js'
import { serve } from '../tests/support/serve.js'
import { meterMainThread } from './mainThread.js'
import { describeMachine, median } from './measure.js'

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: 'string', default: '3' } },
})

const CASES = [
  { name: 'rebuilt 4 times a second', how: 'rebuild', times: 24, everyMs: 250 },
  { name: 'every text changed 4 times a second', how: 'retext', times: 24, everyMs: 250 },
  { name: 'rebuilt every 2 s', how: 'rebuild', times: 8, everyMs: 2000 },
  { name: 'rebuilt once', how: 'rebuild', times: 1, everyMs: 0 },
]

/** 500 rows of 10 cells, each with a text node. */
const TABLE_PAGE = `<table style="table-layout:fixed;width:1200px"><tbody></tbody></table><script>
  const body = document.querySelector('tbody')
  const label = (round, cell) => 'r' + round + '-' + ((cell * 7919 + round * 104729) % 100003)
  const redraws = {
    rebuild(round) {
      let html = ''
      for (let cell = 0; cell < 5000; cell++) html += (cell % 10 ? '<td>' : '<tr><td>') + label(round, cell)
      body.innerHTML = html
    },
    retext: (round) => body.querySelectorAll('td').forEach((td, cell) => (td.firstChild.data = label(round, cell))),
  }
  async function run({ how, times, everyMs }) {
    for (let round = 1; round <= times; round++) {
      const due = new Promise((resolve) => setTimeout(resolve, everyMs))
      redraws[how](round)
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))
      await due
    }
  }
  redraws.rebuild(0)
</script>`

async function until(isDone) {
  for (const end = Date.now() + 120_000; !(await isDone()); await sleep(1000)) {
    if (Date.now() > end) throw new Error('The recording did not arrive')
  }
}

async function eventsOf(server, project) {
  const [replay] = (await server.api(`/projects/${project}/replays`)).replays
  return replay ? (await server.api(`/projects/${project}/replays/${replay.id}/events`)).events : []
}

/** How many gaps a recording has, and how many of the redraws it shows. */
function coverageOf(events, times) {
  const json = JSON.stringify(events)
  const shown = Array.from({ length: times }, (_, index) => json.includes(`"r${index + 1}-`)).filter(Boolean).length
  return { gaps: events.filter(({ data }) => data.payload?.reason === 'budget').length, shown }
}

/** Main-thread CPU ms, from the first redraw until the recorder has caught up with the last. */
async function measure({ browser, server, site }, recorder, redraw) {
  const { id } = await server.api('/projects', { name: 'Table', replay: { mode: 'all' } })
  const context = await newVisitor(browser)
  const page = await context.newPage()
  const busy = await meterMainThread(page)

  await page.goto(`${site.origin}/${recorder}/${id}`)
  await (recorder === 'ours' ? until(async () => (await eventsOf(server, id)).length) : sleep(1000))
  // Input keeps the recorder from pausing, and a key needs no hit test in the table.
  await page.keyboard.press('Shift')
  const before = await busy()
  await page.evaluate(`run(${JSON.stringify(redraw)})`)
  await page.keyboard.press('Shift')
  const hasLast = async () => JSON.stringify(await eventsOf(server, id)).includes(`"r${redraw.times}-`)
  await (recorder === 'ours' ? until(hasLast) : sleep(1000))
  const after = await busy()
  const all = after.all - before.all
  await context.close()
  return { all, rest: all - (after.layout - before.layout), ...coverageOf(await eventsOf(server, id), redraw.times) }
}

async function benchRedraws(browser) {
  const server = await serve()
  const scripts = {
    none: () => '',
    // Bare rrweb only keeps its events: it does not mask, serialise, compress or send them.
    bare: () => `<script type="module">import { record } from '/rrweb'
      const events = []; record({ emit: (event) => events.push(event) })</script>`,
    ours: (id) => `<script src="${server.origin}/sdk/monitor.js" data-project="${id}"></script>`,
  }
  const rrweb = readFileSync(new URL('../node_modules/@rrweb/record/dist/record.js', import.meta.url))
  const site = await listen((request, response) => {
    const [, name, id] = request.url.split('/')
    if (name === 'rrweb') return response.writeHead(200, { 'content-type': 'text/javascript' }).end(rrweb)
    response.writeHead(200, { 'content-type': 'text/html' }).end(`<!doctype html>${scripts[name]?.(id)}${TABLE_PAGE}`)
  })

  const rows = {}
  for (const redraw of CASES) {
    const runs = { none: [], bare: [], ours: [] }
    for (let round = 0; round < Number(values.rounds); round++) {
      for (const name in runs) runs[name].push(await measure({ browser, server, site }, name, redraw))
    }
    const of = (name, field) => median(runs[name].map((run) => run[field]))
    const times = (field) => Object.keys(runs).map((name) => Math.round(of(name, field)))
    const ratio = ([none, bare, ours]) => Number(((ours - none) / (bare - none)).toFixed(2))
    rows[redraw.name] = {
      'none, bare, ours (ms)': times('all').join(', '),
      'ours added / bare added': ratio(times('all')),
      // The table's layout is the same work for all three, and most of the noise.
      'the same without layout': times('rest').join(', '),
      'its ratio': ratio(times('rest')),
      'marked gaps': of('ours', 'gaps'),
      'redraws in our replay': `${of('ours', 'shown')} of ${redraw.times}`,
    }
  }
  console.log('The target is a ratio of at most 0.5 on a table that keeps being redrawn.')
  console.table(rows)
  site.stop()
  await server.stop()
}

/** A minute of moving the pointer, scrolling, and opening another page about every ten seconds. */
async function walk(page) {
  for (let step = 0, end = Date.now() + 60_000; Date.now() < end; step++) {
    for (let move = 0; move < 50 && Date.now() < end; move++) {
      await page.mouse.move(700 + 300 * Math.sin(move / 5), 450 + 200 * Math.cos(move / 7))
      if (move % 10 === 9) await page.mouse.wheel(0, 300)
      await sleep(180)
    }
    await page
      .locator('.top-nav > ul > li > a')
      .nth(1 + (step % 6))
      .click()
  }
}

async function benchSite(browser) {
  const data = mkdtempSync(join(tmpdir(), 'watchpost-'))
  const server = await serve({ data })
  const page = await (await newVisitor(browser)).newPage()
  await page.goto(server.origin)
  await until(async () => (await eventsOf(server, 'monitor1')).length)
  await walk(page)
  await sleep(4000)
  const events = await eventsOf(server, 'monitor1')
  await page.context().close()
  await server.stop()

  const store = await openStore(await openEmbedded(data))
  await store.deleteWhere('records', "type != 'VIDEOS_EVENT'")
  await store.run('OPTIMIZE TABLE records FINAL')
  const [{ disk }] = await store.rows<any>(
    "SELECT sum(bytes_on_disk) AS disk FROM system.parts WHERE table = 'records' AND active",
  )
  const [{ chunks }] = await store.rows<any>('SELECT sum(length(blob)) AS chunks FROM records')
  await store.close()
  rmSync(data, { recursive: true })

  const minutes = (events.at(-1).timestamp - events[0].timestamp) / 60_000
  const sizes = {
    'events as JSON': Buffer.byteLength(JSON.stringify(events)),
    'chunks as base64': chunks,
    'on disk': disk,
  }
  console.log(`The site, ${minutes.toFixed(2)} minutes, ${coverageOf(events, 0).gaps} gaps:`)
  console.table(Object.entries(sizes).map(([what, bytes]) => ({ what, 'bytes a minute': Math.round(bytes / minutes) })))
}

const browser = await launchChromium()
console.log(`Chromium ${browser.version()}, ${describeMachine()}`)
if (positionals[0] !== 'site') await benchRedraws(browser)
if (positionals[0] !== 'redraw') await benchSite(browser)
await browser.close()
