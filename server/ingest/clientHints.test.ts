import { expect, onTestFinished, test } from 'vitest'
import { startApp } from '../../tests/support/app.js'
import { readHints } from './clientHints.js'

const FROZEN =
  'Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Mobile Safari/537.36'
const HEADERS = {
  'sec-ch-ua-model': '"Pixel 8"',
  'sec-ch-ua-platform': '"Android"',
  'sec-ch-ua-platform-version': '"14.0.0"',
}

test('the head’s hints come before the headers', () => {
  expect(readHints(HEADERS)).toEqual({ model: 'Pixel 8', platform: 'Android', platformVersion: '14.0.0' })
  expect(readHints(HEADERS, { model: 'moto g(7)', platformVersion: '' })).toMatchObject({
    model: 'moto g(7)',
    platformVersion: '14.0.0',
  })
})

test.each([
  null,
  'Pixel',
  ['Pixel'],
  { model: 7, platformVersion: {} },
  { model: '<b>', platformVersion: '1.x' },
  { model: 'a\nb', platformVersion: '1.2.3.4.5' },
  { model: 'x'.repeat(61), platformVersion: '-1' },
])('%j gives no hint', (sent) => {
  expect(readHints({}, sent)).toEqual({})
})

test('an upload’s hints tell the model that a frozen user agent hides', async () => {
  const app = await startApp()
  onTestFinished(app.stop)
  const project = await app.newProject()
  const hints = { model: 'V2309A', platformVersion: '15.0.0' }
  await app.upload(project, [{ type: 'CUSTOMER_PV' }], { userAgent: FROZEN, hints })
  expect(await app.records(project)).toMatchObject([{ deviceName: 'V2309A', os: 'Android 15', platform: 'mobile' }])
})
