/** One measured visit to a small shop page, with an agent on it or without. */
import { randomUUID } from 'node:crypto'
import { request as forward } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import { gzipSync } from 'node:zlib'
import type { Browser } from 'playwright-core'
import { newVisitor } from '../../tests/support/browser.js'
import { listen } from '../../tests/support/http.js'
import { meterMainThread } from '../mainThread.js'
import type { Contender } from './contenders.js'

export const WORKLOAD = { fetches: 300, errors: 50, clicks: 300 }
const START_UP_MS = 2000
/** Longer than either agent holds a batch. */
const REST_MS = 11_000
const LAST_UPLOAD_MS = 2000

const APP = `
  let clicks = 0
  document.querySelector('button').onclick = () => (document.querySelector('output').textContent = ++clicks)
  async function work(fetches, messages) {
    for (let page = 0; page < fetches; page++) await (await fetch('/items?page=' + page)).json()
    for (const message of messages) {
      await new Promise((done) => setTimeout(() => { setTimeout(done); throw new Error(message) }))
    }
  }`

function startShop(tag: string) {
  const html = `<!doctype html><title>Shop</title>${tag}
    <h1>Shop</h1><button data-faro-user-action-name="add">Add</button><output>0</output>
    ${'<p>A line about something that is for sale.</p>'.repeat(14)}<script src="/app.js"></script>`
  return listen(({ url }, response) => {
    if (url === '/') response.setHeader('content-type', 'text/html').end(html)
    else if (url === '/app.js') response.setHeader('content-type', 'text/javascript').end(APP)
    else response.setHeader('content-type', 'application/json').end('{"items":[]}')
  })
}

/** Stands before a collector, and counts the bytes of the bodies that it is sent. */
async function startCounter(collector: string) {
  let bytes = 0
  const proxy = await listen((request, response) => {
    const { url: path, method, headers } = request
    const onward = forward(collector, { path, method, headers }, (reply) =>
      reply.pipe(response.writeHead(reply.statusCode!, reply.headers)),
    )
    request.on('data', (chunk) => (bytes += chunk.length)).pipe(onward.on('error', () => response.destroy()))
  })
  return { ...proxy, bytes: () => bytes }
}

export async function measureVisit(browser: Browser, contender?: Contender) {
  const counter = contender && (await startCounter(contender.origin))
  const shop = await startShop(contender?.tag(counter!.origin) ?? '')
  const context = await newVisitor(browser)
  const page = await context.newPage()
  const scripts: Promise<Buffer>[] = []
  page.on('response', (reply) => {
    if (reply.request().resourceType() === 'script' && !reply.url().startsWith(shop.origin)) scripts.push(reply.body())
  })
  const busy = await meterMainThread(page)

  await page.goto(shop.origin)
  await sleep(START_UP_MS)
  const started = await busy()

  const messages = Array.from({ length: WORKLOAD.errors }, () => `Out of stock: ${randomUUID().slice(0, 8)}`)
  await page.evaluate(`work(${WORKLOAD.fetches}, ${JSON.stringify(messages)})`)
  const { x, y } = (await page.locator('button').boundingBox())!
  for (let click = 0; click < WORKLOAD.clicks; click++) await page.mouse.click(x + 5, y + 5)
  await sleep(REST_MS)
  const worked = await busy()
  const sizes = (await Promise.all(scripts)).map((script) => gzipSync(script, { level: 9 }).length)

  await page.goto('about:blank')
  await sleep(LAST_UPLOAD_MS)
  await context.close()
  counter?.stop()
  shop.stop()
  const arrived = (await contender?.errors())?.join() ?? ''
  return {
    'Scripts, gzipped bytes': sizes.reduce((sum, size) => sum + size, 0),
    'Start-up script time, ms': started.script,
    'Workload script time, ms': worked.script - started.script,
    'Uploaded bytes': counter?.bytes() ?? 0,
    'Errors that arrived': messages.filter((message) => arrived.includes(message)).length,
  }
}
