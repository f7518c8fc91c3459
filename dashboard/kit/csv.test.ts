import fc from 'fast-check'
import { expect, test } from 'vitest'
import { toCsv } from './csv.js'

function parse(csv: string): string[][] {
  const rows: string[][] = [[]]
  for (const [, quoted, bare, end] of csv.slice(1).matchAll(/(?:"((?:[^"]|"")*)"|([^",\r\n]*))(,|\r\n)/gy)) {
    rows.at(-1)!.push(quoted?.replaceAll('""', '"') ?? bare)
    if (end !== ',') rows.push([])
  }
  return rows.slice(0, -1)
}

test('starts with a UTF-8 byte order mark and keeps Chinese intact', () => {
  const bytes = Buffer.from(
    toCsv([
      ['页面', '次数'],
      ['/结算', 12],
    ]),
  )
  expect([...bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf])
  expect(bytes.subarray(3).toString()).toBe('"页面","次数"\r\n"/结算",12\r\n')
})

test.each(['=1+1', '+1', '-1+2', '@SUM(A1)', '\t=1', '\r=1', '  =1', '＝1+1'])('makes %j inert', (formula) => {
  expect(parse(toCsv([[formula]]))).toEqual([[`'${formula}`]])
})

test('leaves numbers as numbers, and missing values empty', () => {
  expect(toCsv([[-5, 0.25, NaN, null, undefined, '']])).toBe('\ufeff-5,0.25,,,,\r\n')
})

test('any text comes back as one cell, changed only by a leading apostrophe', () => {
  const text = fc.string({ unit: fc.constantFrom('a', '猪', '😀', '"', ',', ';', '\n', '\r', '=', ' ') })
  const holds = fc.property(fc.array(fc.tuple(text, text), { minLength: 1 }), (rows) => {
    const read = parse(toCsv(rows))
    expect(read.map((row) => row.map((cell) => cell.replace(/^'/, '')))).toEqual(rows)
    expect(read.flat().filter((cell) => cell.trimStart().startsWith('='))).toEqual([])
  })
  fc.assert(holds, { seed: 1 })
})
