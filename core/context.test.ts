import { describe, expect, test } from 'vitest'
import * as monitor from '../sdk/entries/index.js'
import { $, clock, go, pastStartUp, startMonitor, startTracker, stored, transport } from '../tests/clients/dom.js'
import * as tracker from '../tracker/entries/index.js'

async function tagsAfter(tags: any) {
  monitor.setTags(tags)
  tracker.track('probe')
  return (await stored('EVENT')).at(-1).tags
}

describe('tags', () => {
  test('are shared by both clients, from the option or a call, and `null` removes one', async () => {
    startMonitor({ tags: { plan: 'pro' } })
    startTracker({ tags: { seats: 3 } })
    monitor.captureError('before')
    tracker.setTags({ plan: null, beta: false })
    monitor.captureError('after')
    expect((await stored('JS_ERROR')).map(({ tags }) => tags)).toEqual([
      { plan: 'pro', seats: 3 },
      { seats: 3, beta: false },
    ])
    expect(await tagsAfter({ seats: null, beta: undefined })).toBeUndefined()
  })

  test('are trimmed, cut and redacted, and hold only plain values', async () => {
    startTracker()
    const given = {
      ' 套餐 ': ' 专业版 ',
      apiKey: 'k',
      from: '/a?token=t',
      ['n'.repeat(41)]: 'v'.repeat(201),
      list: [1],
    }
    expect(await tagsAfter(given)).toEqual({
      套餐: '专业版',
      apiKey: '***',
      from: '/a?token=***',
      ['n'.repeat(40)]: 'v'.repeat(200),
    })
  })

  test('stop at 20, which can still be changed', async () => {
    startTracker()
    const many = Object.fromEntries(Array.from({ length: 21 }, (_, index) => [`t${index}`, index]))
    expect(Object.keys(await tagsAfter(many))).toEqual(Object.keys(many).slice(0, 20))
    expect(await tagsAfter({ t0: 'changed' })).toMatchObject({ t0: 'changed', t19: 19 })
  })

  test('that `beforeSend` edits change that record alone', async () => {
    startMonitor({ tags: { plan: 'pro' }, beforeSend: (record) => void delete record.tags!.plan })
    startTracker()
    monitor.captureError('x')
    expect(await tagsAfter({})).toEqual({ plan: 'pro' })
  })

  test('that are set while waiting for consent apply once it comes', async () => {
    startTracker({ waitForConsent: true })
    tracker.setTags({ plan: 'pro' })
    await clock.advance(10_000)
    expect(transport.requests).toEqual([])
    tracker.setConsent(true)
    expect(await tagsAfter({})).toEqual({ plan: 'pro' })
  })
})

test('a page name belongs to its route, in both clients, also for what is reported after leaving it', async () => {
  startMonitor()
  startTracker()
  await pastStartUp()
  go('/product/green-tea')
  tracker.setPageName(' /product/:slug ')
  $('p').click()
  go('/about')
  await clock.advance(3000)
  const names = (await stored()).map(({ completeUrl, pageName }) => `${new URL(completeUrl).pathname} ${pageName}`)
  expect(new Set(names)).toEqual(new Set(['/product/green-tea /product/:slug', '/about undefined']))
  expect(await stored('ELE_BEHAVIOR')).toMatchObject([{ pageName: '/product/:slug' }])
})

describe('breadcrumbs', () => {
  const messages = async () => (await stored('BREADCRUMB')).map(({ message }) => message)

  test('are cut and redacted, with their data', async () => {
    startMonitor()
    const data: any = { coupon: 'TEA', password: 'p' }
    monitor.addBreadcrumb('Sent token=abc', data)
    data.coupon = 'changed later'
    monitor.addBreadcrumb('x'.repeat(201), 7 as never)
    expect(await stored('BREADCRUMB')).toMatchObject([
      { message: 'Sent token=***', data: { coupon: 'TEA', password: '***' } },
      { message: 'x'.repeat(200), data: { value: 7 } },
    ])
  })

  test('stop at 100 in a minute', async () => {
    startMonitor()
    for (let count = 1; count <= 101; count++) monitor.addBreadcrumb(`${count}`)
    await clock.advance(59_999)
    monitor.addBreadcrumb('too soon')
    await clock.advance(1)
    monitor.addBreadcrumb('next minute')
    expect((await messages()).slice(99)).toEqual(['100', 'next minute'])
  })

  test('are not kept before consent, on a private route, or from the click that leads to one', async () => {
    startMonitor({ waitForConsent: true, privateRoutes: ['/secret'] })
    monitor.addBreadcrumb('no consent')
    monitor.setConsent(true)
    monitor.addBreadcrumb('kept')
    $('p').onclick = () => (monitor.addBreadcrumb('on the way'), go('/secret'))
    $('p').click()
    monitor.addBreadcrumb('inside')
    go('/')
    expect(await messages()).toEqual(['kept'])
  })
})
