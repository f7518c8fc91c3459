import fc from 'fast-check'

export const SHOP = 'https://shop.example.com'

export const event = (pointId: string | number, fields: object, rest: object = {}) => ({
  type: 'EVENT',
  pointId,
  fields,
  ...rest,
})

export const click = (xPath: string, rest: object = {}, fields: object = {}) =>
  event('$click', { xPath, x: 0.5, y: 0.5, width: 1440, ...fields }, rest)

export const PAGES = {
  '/#/cart?from=ad': '/#/cart',
  '/en/#/cart': '/en/#/cart',
  '/item/17': '/item/:id',
  '/item/4': '/item/:id',
}
export const X_PATHS = [
  '//*[@id="a"]',
  '//*[@id="a"]/b[1]',
  '//*[@id="ab"]',
  `/html/body/a[normalize-space()="买 'x' \\"]`,
]

const fraction = fc.integer({ min: 0, max: 1000 }).map((n) => n / 1000)
const action = fc.record({
  pointId: fc.constantFrom('$click', '$click', '$mouseStay', '$rageClick', '$deadClick', '$scroll'),
  xPath: fc.constantFrom(...X_PATHS),
  x: fraction,
  y: fraction,
  stayTime: fc.integer({ min: 150, max: 2000 }),
  depth: fc.integer({ min: 1, max: 100 }),
})
const view = fc.record({
  visitor: fc.integer({ min: 1, max: 25 }),
  address: fc.constantFrom(...Object.keys(PAGES)),
  width: fc.constantFrom(390, 767, 768, 1023, 1024, 1920),
  minutesAgo: fc.integer({ min: 1, max: 3 * 24 * 60 }),
  actions: fc.array(action, { minLength: 2, maxLength: 12 }),
})

/** Three days of views, each with its pointer and scroll events, as plain records. */
export function seededRecords(now: number): any[] {
  return fc.sample(view, { seed: 7, numRuns: 300, unbiased: true }).flatMap((view, v) => {
    const common = { customerKey: `v${view.visitor}`, pageKey: `p${v}`, completeUrl: SHOP + view.address }
    const stamp = (i: number) => ({ ...common, id: `r${v}-${i}`, happenTime: now - view.minutesAgo * 60_000 + i })
    return [
      event(271, {}, stamp(0)),
      ...view.actions.map(({ pointId, stayTime, depth, ...place }, i) => {
        // The text comes first and imitates the fields after it.
        const pointer = { text: '"x":9,"width":1', ...place, ...(pointId === '$mouseStay' && { stayTime }) }
        return event(pointId, { ...(pointId === '$scroll' ? { depth } : pointer), width: view.width }, stamp(i + 1))
      }),
    ]
  })
}
