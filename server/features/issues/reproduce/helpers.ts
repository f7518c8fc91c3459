/** Fixed parts of a generated test. It holds only those that it calls. */

export const ARRIVE = String.raw`
/** Waits for the last step to lead to a page, and goes there itself if it does not. Ids in the path may differ. */
async function arrive(page: Page, address: string) {
  const shape = ({ pathname, hash }: URL) => (pathname + hash.split('?')[0]).replace(/[\w-]*\d[\w-]*/g, '0')
  await page.waitForURL((url) => shape(url) === shape(new URL(address)), { timeout: 3000 }).catch(() => page.goto(address))
}`

export const ENTER = String.raw`
/** Clicks a field and, if it takes a value, gives it this one or else a placeholder of its type. */
async function enter(field: Locator, value: string) {
  const type = await field.evaluate((element: HTMLInputElement) => element.type)
  if (type.startsWith('select')) return field.selectOption(value || { index: (await field.locator('option').count()) - 1 })
  await field.click()
  if (/^(checkbox|radio|submit|button|reset|image|file|range|color)$/.test(type) || !(await field.isEditable())) return
  const placeholders: Record<string, string> = {
    email: 'visitor@example.com',
    number: '1',
    tel: '13800000000',
    url: 'https://example.com/',
    date: '2026-01-01',
    time: '12:00',
    month: '2026-01',
    week: '2026-W01',
    'datetime-local': '2026-01-01T12:00',
  }
  await field.fill(value || (placeholders[type] ?? 'placeholder'))
}`

/** A beacon that is sent as a page closes escapes `page.route`. Refused, its records wait for an ordinary upload. */
const NO_BEACONS = String.raw`
  await page.addInitScript(() => {
    const send = navigator.sendBeacon.bind(navigator)
    navigator.sendBeacon = (url, body) => !/\/wf(Monitor|Event)\/up/.test(String(url)) && send(url, body)
  })`

export const KEEP_OUT_OF_REPORTS = String.raw`
  // Keeps this run out of Watchpost's figures.
  await page.route(/\/wf(Monitor|Event)\/up/, (route) => route.abort())${NO_BEACONS}`

export const READ_UPLOADS = String.raw`
  // The page logs or reports this error itself, so it is read from the agent's uploads, which go no further.
  let uploads = 0
  await page.route(/\/wf(Monitor|Event)\/up/, (route) => {
    uploads++
    const body = route.request().postDataBuffer()
    const records = body ? JSON.parse((body[0] === 0x1f ? gunzipSync(body) : body).toString()) : []
    for (const { errorMessage } of records) if (errorMessage) note(Buffer.from(errorMessage, 'base64').toString())
    return route.fulfill({ json: { code: 200, data: {} }, headers: { 'access-control-allow-origin': '*' } })
  })${NO_BEACONS}`
