import { renderHook } from '@testing-library/react'
import { QueryClient, QueryClientProvider } from '@tanstack/react-query'
import { MemoryRouter } from 'react-router-dom'
import { expect, test } from 'vitest'
import { SESSION_KEY } from '../session.js'
import { useDescribeRecord } from './describe.js'

const PAGE = {
  completeUrl: 'https://shop.example.com/cart?x=1',
  simpleUrl: 'https://shop.example.com/cart',
  pagePath: '/cart',
}
const call = { type: 'HTTP_LOG', method: 'GET', httpUrl: 'https://shop.example.com/api/pay', status: 0, loadTime: 30 }

function describeRecord(record: object) {
  const queries = new QueryClient()
  queries.setQueryData(SESSION_KEY, { account: null, needsSetup: false })
  const wrapper = ({ children }: any) => (
    <QueryClientProvider client={queries}>
      <MemoryRouter>{children}</MemoryRouter>
    </QueryClientProvider>
  )
  return renderHook(useDescribeRecord, { wrapper }).result.current({ ...PAGE, ...record } as any)
}

test.each([
  [{ ...call, status: 502, statusResult: 'error' }, 'bad', '502 · GET /api/pay · 30 ms'],
  [
    { ...call, status: 200, statusResult: 'error', apiCode: '50012', apiMessage: '库存不足' },
    'bad',
    '200 · code 50012 · GET /api/pay · 库存不足 · 30 ms',
  ],
  [
    { ...call, status: 200, statusResult: 'error', operation: 'Cart', graphqlErrors: 2 },
    'bad',
    '200 · 2 GraphQL errors · GET /api/pay (Cart) · 30 ms',
  ],
  [{ ...call, status: 401, statusResult: 'ok' }, 'muted', '401 · GET /api/pay · 30 ms'],
  [{ type: 'BREADCRUMB', message: 'Coupon entered', data: { total: 88 } }, 'info', 'Coupon entered · total: 88'],
  [{ ...call, statusResult: 'timeout' }, 'bad', 'Timed out · GET /api/pay · 30 ms'],
  [{ ...call, statusResult: 'cancelled' }, 'muted', 'Cancelled · GET /api/pay · 30 ms'],
  [
    { type: 'RESOURCE_LOAD', sourceUrl: 'https://shop.example.com.cdn.example/a.js', elementType: 'script', status: 0 },
    'bad',
    'Failed · script https://shop.example.com.cdn.example/a.js',
  ],
  [{ type: 'JS_ERROR', errorName: 'TypeError', errorMessage: 'x is null' }, 'bad', 'TypeError: x is null'],
  [{ type: 'JS_ERROR', errorName: 'TypeError', errorMessage: 'TypeError: x is null' }, 'bad', 'TypeError: x is null'],
  [
    { type: 'WHITE_SCREEN', level: 'likely', recovered: true, blankTime: 9000 },
    'warn',
    'Blank at first, drawn after 9 s',
  ],
  [{ type: 'EVENT', pointId: 271, fields: {} }, 'info', 'Page view · /cart'],
  [{ type: 'EVENT', pointId: '$rageClick', fields: { text: 'Pay', xPath: '//button' } }, 'warn', 'Rage click · “Pay”'],
  [{ type: 'EVENT', pointId: 'order', fields: { item: '茶', count: 2 } }, 'info', 'order · item: "茶", count: 2'],
  [{ type: 'EVENT', pointId: 'constructor', fields: {} }, 'info', 'constructor'],
])('describes %j', (record, tone, summary) => {
  expect(describeRecord(record)).toMatchObject({ tone, summary })
})
