import { expect, test } from 'vitest'
import { parse } from '../../platform/http/failures.js'
import { projectChange } from './projectInput.js'

const read = (settings: object) => parse(projectChange, { settings }).settings
const rule = { codeField: 'code', successValues: ['0'] }

test.each([
  [{ apiResult: null }, { apiResult: null }],
  [{ apiResult: { ...rule, messageField: ' ', urls: [''] } }, { apiResult: rule }],
  [
    { apiResult: { codeField: ' ｒｅｓｕｌｔ。code ', successValues: [0, '０，200 ', true, '成功'] } },
    { apiResult: { codeField: 'result.code', successValues: ['0', '200', 'true', '成功'] } },
  ],
  [
    { apiResult: { ...rule, messageField: 'errors[0].message', urls: [' /api/ '] } },
    { apiResult: { ...rule, messageField: 'errors.0.message', urls: ['/api/'] } },
  ],
  [{ expectedStatuses: [599, '４０１，404 400', 401, ''] }, { expectedStatuses: [400, 401, 404, 599] }],
  [{ tracePaths: [' /api/* ', '／api/', '/商品', ''] }, { tracePaths: ['/api/', '/%E5%95%86%E5%93%81'] }],
])('%j is stored as %j', (typed, stored) => {
  expect(read(typed)).toStrictEqual(stored)
})

test.each([
  [{ apiResult: { successValues: ['0'] } }, 'apiResult.codeField', 'required'],
  [{ apiResult: { ...rule, codeField: ' ' } }, 'apiResult.codeField', 'required'],
  [{ apiResult: { ...rule, codeField: 'a..b' } }, 'apiResult.codeField', 'notFieldPath'],
  [{ apiResult: { ...rule, messageField: 'msg, message' } }, 'apiResult.messageField', 'notFieldPath'],
  [{ apiResult: { ...rule, successValues: [' '] } }, 'apiResult.successValues', 'tooFew'],
  [{ apiResult: { ...rule, successValues: [{}] } }, 'apiResult.successValues.0', 'wrongForm'],
  [{ expectedStatuses: [399] }, 'expectedStatuses', 'notErrorStatus'],
  [{ expectedStatuses: [600] }, 'expectedStatuses', 'notErrorStatus'],
  [{ expectedStatuses: ['4xx'] }, 'expectedStatuses', 'notErrorStatus'],
  [{ tracePaths: ['https://shop.example.com/api'] }, 'tracePaths', 'notPath'],
  [{ tracePaths: ['/api/*/cart'] }, 'tracePaths', 'notPath'],
])('%j is refused, naming the field and the cause', (typed, field, reason) => {
  const extra = { field: `settings.${field}`, params: expect.objectContaining({ reason }) }
  expect(() => read(typed)).toThrow(expect.objectContaining({ status: 400, extra }))
})
