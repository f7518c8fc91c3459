/** The sample shop's business codes, GraphQL calls and breadcrumbs, and the errors that they lead to. */
import { BODY_TOO_LONG } from '../../../protocol/agent.js'
import type { RecordDraft } from '../../../protocol/records.js'
import type { AgentSettings } from '../../../protocol/settings.js'
import { BUGS, errorOf } from './faults.js'
import { seededRandom } from './random.js'
import { SHOP_ORIGIN } from './shop.js'
import { actorOn, type SampleView, type Stage } from './view.js'

export const SHOP_SETTINGS: Partial<AgentSettings> = {
  apiResult: { codeField: 'code', successValues: ['0'], messageField: 'msg', urls: ['/api/'] },
  expectedStatuses: [401],
}

type Reply = Partial<RecordDraft<'HTTP_LOG'>>

const refusal = (code: number, msg: string): Reply => ({
  statusResult: 'error',
  apiCode: String(code),
  apiMessage: msg,
})

const SEARCH_FAILED: Reply = {
  statusResult: 'error',
  graphqlErrors: 2,
  apiCode: 'INDEX_UNAVAILABLE',
  apiMessage: 'The search index is being rebuilt',
}

const CRASHED: Reply = {
  status: 500,
  statusResult: 'error',
  responseText: BODY_TOO_LONG,
  responseHead: '<!doctype html>\n<title>Internal Server Error</title>\n<pre>Deadlock found in table favourites\n  at',
  responseSize: 18_400,
}

/** Adds them to a view that has been played. Their dice are their own, so that no other record of the visit changes. */
export function addApiStory(played: Stage, view: SampleView): void {
  const { page, product, common, records } = view
  const random = seededRandom(common.pageKey, 'api')
  const stage = { ...played, random }
  const { emit } = actorOn(stage, view)
  const errorFrom = (bug: keyof typeof BUGS) => errorOf(BUGS[bug], stage.device, stage.release)

  /** Gives its record's id. */
  function post(path: string, reply: Reply | false): string {
    const loadTime = random.around(120 * stage.device.slowness)
    const sound = { method: 'POST', httpUrl: SHOP_ORIGIN + path, status: 200, statusResult: 'ok', loadTime } as const
    emit({ type: 'HTTP_LOG', ...sound, ...reply })
    stage.time += loadTime
    return records.at(-1)!.id
  }

  function opened(): void {
    if (page === 'cart') post('/api/cart/stock', product.category === 'gift' && refusal(50012, '库存不足 Out of stock'))
    if (page === 'home') post('/graphql', { operation: 'HomeBanner' })
    if (page === 'checkout' && random.chance(0.06)) {
      const innerErrors = (['express', 'post'] as const).map((carrier) => {
        const { errorName, errorMessage, errorStack } = errorFrom(carrier)
        return stage.device.engine === 'chromium' ? errorStack! : `${errorName}: ${errorMessage}\n${errorStack}`
      })
      emit({ ...errorFrom('quotes'), innerErrors, innerErrorCount: innerErrors.length })
    }
  }

  function clicked(xPath = ''): void {
    if (xPath.includes('"search"'))
      post('/graphql', { operation: 'SearchTeas', ...(random.chance(0.08) && SEARCH_FAILED) })
    if (xPath.includes('"pay"'))
      emit({ type: 'BREADCRUMB', message: 'Payment started', data: { total: product.price } })
    if (xPath.includes('"apply-coupon"')) {
      emit({ type: 'BREADCRUMB', message: 'Coupon entered', data: { campaign: 'spring', total: product.price } })
      post('/api/coupons', random.chance(0.2) && refusal(40021, '优惠券已过期 The coupon has expired'))
    }
    if (xPath.includes('"favourite"')) {
      if (!common.userId) post('/api/favourites', { status: 401 })
      else if (random.chance(0.6)) post('/api/favourites', false)
      else emit({ ...errorFrom('favourite'), component: 'SaveButton', callId: post('/api/favourites', CRASHED) })
    }
  }

  const isBlank = records.some(({ type }) => type === 'WHITE_SCREEN')
  for (const record of isBlank ? [] : [...records]) {
    stage.time = record.happenTime + 1
    if (record.type === 'CUSTOMER_PV') opened()
    if (record.type === 'ELE_BEHAVIOR') clicked(record.xPath)
  }
  records.sort((a, b) => a.happenTime - b.happenTime)
}
