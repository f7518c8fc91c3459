import { beforeEach, expect, test, vi } from 'vitest'
import { createApp, h, nextTick } from 'vue'
import { createRouter, createWebHashHistory, createWebHistory, RouterView } from 'vue-router'
import { $, clock, eventsOf, startMonitor, startTracker, stored } from '../../tests/clients/dom.js'
import { watchpost } from './vue.js'

const fail = () => {
  throw new Error('No price')
}
const BuyButton = { name: 'BuyButton', render: () => h('button', { onClick: fail }) }
const Product = { __name: 'ProductPage', render: () => h('main', h(BuyButton)) }
const Plain = { render: () => h('main') }

beforeEach(() => {
  vi.spyOn(console, 'error').mockImplementation(() => {})
  vi.spyOn(console, 'warn').mockImplementation(() => {})
  vi.stubGlobal('scrollTo', () => {})
})

async function mountShop(history = createWebHistory(), configure = (_app: any) => {}) {
  const routes = [
    { path: '/', component: Plain },
    { path: '/product/:slug', component: Product },
    { path: '/orders', component: RouterView, children: [{ path: ':id(\\d+)', component: Plain }] },
  ]
  const router = createRouter({ history, routes })
  const app = createApp({ render: () => h(RouterView) })
  app.use(router).use(watchpost, { router })
  configure(app)
  app.mount(document.body)
  await router.isReady()
  return async (path: string) => {
    await router.push(path)
    await nextTick()
    await clock.advance(3000)
  }
}

test.each([
  ['plain', '/', () => createWebHistory(), ['/', '/product/:slug', '/orders/:id', undefined]],
  [
    'based',
    '/shop/',
    () => createWebHistory('/shop/'),
    ['/shop/', '/shop/product/:slug', '/shop/orders/:id', undefined],
  ],
  ['hash', '/?from=ad', () => createWebHashHistory(), ['/', '/#/product/:slug', '/#/orders/:id', undefined]],
])('with a %s history, both clients name views by their route patterns', async (_, address, makeHistory, names) => {
  history.replaceState(null, '', address)
  startMonitor()
  startTracker()
  const push = await mountShop(makeHistory())
  for (const path of ['/', '/product/green-tea', '/orders/7', '/nowhere']) await push(path)
  expect((await stored('CUSTOMER_PV')).map(({ pageName }) => pageName)).toEqual(names)
  expect((await eventsOf(271)).map(({ pageName }) => pageName)).toEqual(names)
})

test('an error is reported once with its component, and still logged', async () => {
  const logged = console.error
  startMonitor()
  await (
    await mountShop()
  )('/product/green-tea')
  $('button').click()
  await clock.advance(0)
  expect(await stored('JS_ERROR')).toMatchObject([
    {
      infoType: 'vue',
      errorMessage: 'No price',
      component: 'BuyButton',
      pageName: '/product/:slug',
      context: { hook: 'native event handler', components: 'BuyButton < ProductPage < RouterView' },
    },
  ])
  expect(logged).toHaveBeenCalledOnce()
})

test("the app's own handler still runs, though it is set after the plugin and calls the one before it", async () => {
  startMonitor()
  const own = vi.fn()
  const push = await mountShop(createWebHistory(), ({ config }) => {
    const earlier = config.errorHandler
    config.errorHandler = (...args: unknown[]) => (own(), earlier(...args))
  })
  await push('/product/green-tea')
  $('button').click()
  await clock.advance(10_000)
  expect(own).toHaveBeenCalledOnce()
  expect(await stored('JS_ERROR')).toHaveLength(1)
})
