import { REPRODUCE_STEPS_MAX } from '../../../../protocol/issues.js'
import { SECOND_MS } from '../../../../protocol/limits.js'
import type { StoredRecord } from '../../../../protocol/records.js'
import { HttpError } from '../../../platform/http/failures.js'
import type { Store } from '../../../platform/storage/store.js'
import { stepsBefore } from '../events.js'
import { ARRIVE, ENTER, KEEP_OUT_OF_REPORTS, READ_UPLOADS } from './helpers.js'
import { literal } from './literal.js'
import { isUncaught, patternsOf } from './patterns.js'
import { originOf, scriptOf } from './steps.js'

/** The test waits as long after its last step as the error took to come, within these bounds. */
const WAIT_MS = { min: SECOND_MS, max: 15 * SECOND_MS }
/** A little over the agent's upload period. */
const UPLOAD_WAIT_MS = 9 * SECOND_MS
const STEP_TIMEOUT_MS = 10 * SECOND_MS

/** The visitor's own screen size is recorded only for the display, so a window of its class stands in. */
const VIEWPORTS = { mobile: '390, height: 844', tablet: '820, height: 1180', desktop: '1440, height: 900' }

function render(issue: string, error: StoredRecord<'JS_ERROR'>, steps: StoredRecord[]): string {
  const { lines, values } = scriptOf(steps, error)
  const calls = (helper: string): boolean => lines.some((line) => line.startsWith(`await ${helper}(`))
  const isCaught = !isUncaught(error.infoType)
  const delay = error.happenTime - (steps.at(-1)?.happenTime ?? error.happenTime)
  const wait = Math.min(WAIT_MS.min + delay, WAIT_MS.max) + (isCaught ? UPLOAD_WAIT_MS : 0)
  const imports = ['expect', 'test', calls('enter') && 'type Locator', calls('arrive') && 'type Page'].filter(Boolean)
  const { wordings, subject } = patternsOf(error)
  const viewport = VIEWPORTS[error.platform === 'other' ? 'desktop' : error.platform]

  return [
    `// Made by Watchpost from a visit that met issue ${issue}. It fails for as long as the error still occurs.`,
    '// It clicks what the visitor clicked, so point it at a test site: SITE_URL=http://localhost:5173 npx playwright test',
    isCaught && "import { gunzipSync } from 'node:zlib'",
    `import { ${imports.join(', ')} } from '@playwright/test'`,
    '',
    `const SITE_URL = (process.env.SITE_URL ?? ${literal(originOf(error.completeUrl))}).replace(/\\/$/, '')`,
    'const WORDINGS = [',
    ...wordings.map((source) => `  new RegExp(${literal(source)}, 's'),`),
    ']',
    `const isTheError = (message: string) => ${subject && `message.includes(${literal(subject)}) && `}WORDINGS.some((each) => each.test(message))`,
    values.size > 0 &&
      '// What the visitor typed was masked. An empty value gets a placeholder; fill in any that matter.',
    values.size > 0 && 'const VALUES = {',
    ...[...values.values()].map(({ name, value }) => `  ${name}: ${literal(value)},`),
    values.size > 0 && '}',
    '',
    `test.use({ viewport: { width: ${viewport} }, actionTimeout: ${STEP_TIMEOUT_MS} })`,
    '',
    `test(${literal(`does not raise: ${error.simpleErrorMessage}`)}, async ({ page }) => {`,
    `  test.setTimeout(${wait + (lines.length + 2) * STEP_TIMEOUT_MS})`,
    '  const raised: string[] = []',
    '  const note = (message: string) => isTheError(message) && raised.push(message)',
    "  page.on('pageerror', (error) => note(error.message))",
    (isCaught ? READ_UPLOADS : KEEP_OUT_OF_REPORTS).slice(1),
    '',
    ...lines.map((line) => `  ${line}`),
    '',
    `  for (let waited = 0; waited < ${wait} && !raised.length; waited += 100) await page.waitForTimeout(100)`,
    isCaught && "  expect(uploads, 'The site must run the Watchpost agent').toBeGreaterThan(0)",
    "  expect(raised, 'The error still occurs').toEqual([])",
    '})',
    calls('arrive') && ARRIVE,
    calls('enter') && ENTER,
    '',
  ]
    .filter((line) => line !== false)
    .join('\n')
}

/** A Playwright test that repeats the page views and clicks that led to an error, and fails while it occurs. */
export async function reproduce(store: Store, issue: string, error: StoredRecord): Promise<string> {
  if (error.type !== 'JS_ERROR') throw new HttpError(400, 'not-an-error', 'A test can be made only from a JS error.')
  if (error.runtime) {
    throw new HttpError(
      400,
      'no-steps',
      "A test is made from the clicks that Watchpost's agent records, and this error came from Sentry's SDK.",
    )
  }
  if (!originOf(error.completeUrl)) {
    throw new HttpError(400, 'no-address', 'This error came from no http or https address that a test could open.')
  }
  const steps = await stepsBefore(store, error, ['CUSTOMER_PV', 'ELE_BEHAVIOR'], REPRODUCE_STEPS_MAX)
  // Where the session was cut short, a page view is a surer start than the middle of a page.
  const firstView = steps.findIndex(({ type }) => type === 'CUSTOMER_PV')
  return render(issue, error, steps.length < REPRODUCE_STEPS_MAX ? steps : steps.slice(Math.max(firstView, 0)))
}
