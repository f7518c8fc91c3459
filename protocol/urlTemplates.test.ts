import fc from 'fast-check'
import { expect, test } from 'vitest'
import { sourceUrl, traceUrl } from './urlTemplates.js'

const BLOB = 'https://git.example.com/acme/shop/blob/{version}/{file}#L{line}'
const at = (file: string) => ({ file, line: 12, column: 3, function: '' })

test('a file keeps its slashes, and all else in it is encoded', () => {
  expect(sourceUrl(BLOB, at('src/[id]/a b#?{line}%.ts'), 'v1+2')).toBe(
    'https://git.example.com/acme/shop/blob/v1%2B2/src/%5Bid%5D/a%20b%23%3F%7Bline%7D%25.ts#L12',
  )
  expect(sourceUrl('vscode://file/shop/{file}:{line}:{column}', at('\\\\src\\.\\[...all].ts'))).toBe(
    'vscode://file/shop/src/%5B...all%5D.ts:12:3',
  )
})

test('there is no link without a value, or with one that climbs', () => {
  expect(sourceUrl(BLOB, at('src/a.ts'))).toBeUndefined()
  for (const version of ['..', '../../other', '.']) expect(sourceUrl(BLOB, at('a.ts'), version)).toBeUndefined()
  expect(sourceUrl('idea://open?file=/shop/{file}', at('src\\..\\..\\secret'))).toBeUndefined()
  for (const id of ['..', 'a"b']) expect(traceUrl('https://t.example.com/trace/{traceId}', id, 0)).toBeUndefined()
})

test('no file or version leads out of the repository', () => {
  const pieces = fc.constantFrom('.', '..', '/', '\\', '%2e', '%2f', '?', '#', '\t', '\n', 'a', '\ud800')
  const text = fc.array(pieces, { maxLength: 6 }).map((parts) => parts.join(''))
  fc.assert(
    fc.property(text, text, (file, version) => {
      const link = sourceUrl(BLOB, at(file), version)
      if (!link) return
      expect(link).toMatch(/^https:\/\/git\.example\.com\/acme\/shop\/blob\/[^?#]+#L12$/)
      expect(new URL(link).href).toBe(link)
    }),
    { seed: 15, numRuns: 1000 },
  )
})

test('a trace link may hold JSON and a period', () => {
  expect(traceUrl('https://t.example.com/?q={"id":"{traceId}","from":{from}}&to={to}', 'ab12', 1_000_000)).toBe(
    'https://t.example.com/?q={"id":"ab12","from":100000}&to=1900000',
  )
})
