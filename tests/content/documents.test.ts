import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { SITE_ROUTES } from '../../protocol/siteRoutes.js'
import { composeDocuments, listedDocuments, type Composed } from '../../scripts/site/documents/compose.js'
import { composeFilms } from '../../scripts/site/films/compose.js'
import { isStale } from '../../scripts/site/fingerprint.js'
import { DEFAULT_SETTINGS } from '../../server/platform/settings.js'
import { contentReader } from '../../server/website/files/folder.js'
import { pagesOf } from './pdfText.js'

const ROOT = DEFAULT_SETTINGS.contentFolder
const content = await contentReader(ROOT)()
const documents = await composeDocuments(ROOT)

const named = (name: string, among = documents) => among.find(({ path }) => basename(path, '.pdf') === name)!
const squeezed = (text: string) => text.normalize('NFKC').replace(/\s/g, '')
const numbersIn = (text: string) => text.match(/\d+(?:[,.]\d+)*/g) ?? []
const wordsOf = (html: string) =>
  html
    .replace(/^.*<body/s, '<body')
    .replace(/<[^>]*>/g, ' ')
    .replace(/&#x27;/g, "'")
const rowsOf = ({ html }: Composed) =>
  [...html.matchAll(/<tr.*?<\/tr>/gs)].map(([row]) => [...row.matchAll(/<td[^>]*>(.*?)<\/td>/g)].map((cell) => cell[1]))

/** The documents of a copy of the content, in which each `from` has become `to`. */
function composeAfter(...edits: [file: string, from: string, to: string][]) {
  const folder = mkdtempSync(join(tmpdir(), 'watchpost-documents-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  cpSync(ROOT, folder, { recursive: true })
  for (const [file, from, to] of edits) {
    const text = readFileSync(join(folder, file), 'utf8')
    expect(text).toContain(from)
    writeFileSync(join(folder, file), text.replace(from, to))
  }
  return composeDocuments(folder)
}

describe('the committed files', () => {
  test('every PDF has a source and is up to date, or else run: npm run site:documents', () => {
    expect(documents.map(({ path }) => basename(path)).sort()).toEqual(readdirSync(join(ROOT, 'media/files')).sort())
    expect(documents.filter(isStale).map(({ address }) => address)).toEqual([])
  })

  test('every film has a source and is up to date, or else run: npm run site:films', async () => {
    const films = await composeFilms(ROOT)
    expect(films.map(({ path }) => basename(path)).sort()).toEqual(readdirSync(join(ROOT, 'media/video')).sort())
    expect(films.filter(isStale).map(({ address }) => address)).toEqual([])
  })

  test.each(documents)('$address holds its figures and those of its link, and marks each page', (document) => {
    const pages = pagesOf(document.path).map(squeezed)
    const mark = document.language === 'zh' ? '示例文件' : 'Sampledocument'
    expect(pages.filter((page) => !page.includes(mark))).toEqual([])
    const [fewest, most] = document.html.includes('<nav>') ? [8, 20] : [1, 2]
    expect(pages.length).toBeGreaterThanOrEqual(fewest)
    expect(pages.length).toBeLessThanOrEqual(most)

    const printed = pages.join('')
    const figures = numbersIn(wordsOf(document.html))
    expect(figures.filter((figure) => !printed.includes(figure))).toEqual([])
    const link = listedDocuments(content[document.language]).find(({ fileUrl }) => fileUrl === document.address)!
    expect(printed).toContain(squeezed(link.title))
    expect(figures).toEqual(expect.arrayContaining(numbersIn(link.summary)))
  })

  test('the contents give the page on which each chapter starts', () => {
    const pages = pagesOf(named('annual-results-2025').path).map(squeezed)
    const [, page] = /分红方案(\d+?)07/.exec(pages[1])!
    expect(pages[Number(page) - 1]).toContain('06分红方案')
    expect(pages[Number(page) - 1]).toContain(
      '每10股派发现金红利4.60元(含税),即每股0.46元,合计7.18亿元,占本年净利润的30.3%',
    )
  })

  test.each(['zh', 'en'] as const)('the %s pages link only to PDFs in their language', (language) => {
    const edition = content[language]
    const shown = [SITE_ROUTES.map((route) => edition.page(route)), edition.articles, listedDocuments(edition)]
    const linked = new Set(JSON.stringify(shown).match(/\/media\/files\/[^"]+/g))
    expect(linked).toEqual(new Set(documents.filter((each) => each.language === language).map((each) => each.address)))
  })
})

test.each([
  ['/securities', '历年分红', 'annual-results-2025'],
  ['/securities', '谁持有禾原', 'annual-results-2025'],
  ['/financial', '各项业务的收入', 'annual-results-2025'],
  ['/securities/marketNews', '2026 年各月商品猪均价', 'sales-2026-11'],
])('the figures typed on %s under %s are those of %s', (path, title, name) => {
  const page = content.zh.page(SITE_ROUTES.find((route) => route.path === path)!)!
  const block: any = page.blocks.find((each) => each.title === title)
  const values = (text: unknown) => numbersIn(JSON.stringify(text)).map(Number)
  const typed: number[][] = (block.rows ?? block.series[0].values).map(values)
  const printed = rowsOf(named(name)).map(values)
  expect(typed.filter((row) => !printed.some((other) => row.every((value) => other.includes(value))))).toEqual([])
})

describe('changing the content', () => {
  test('new results and shares reach the report, whose totals still add up, and leave the policies alone', async () => {
    const changed = await composeAfter(
      ['collections/financials.yaml', '26,840,000,000', '30,000,000,000'],
      ['collections/financials.yaml', '2,370,000,000', '1,840,000,000'],
      ['collections/quotes.yaml', '1,560,000,000', '2,000,000,000'],
    )
    const report = named('annual-results-2025-en', changed)
    expect(wordsOf(report.html)).toContain(
      '30,000 million yuan, up 22.6%, and net profit was 1,840 million yuan, down 4.2%',
    )
    expect(wordsOf(report.html)).toContain('On 2,000 million shares it comes to 920 million yuan, or 50.0%')
    const rows = rowsOf(report)
    const total = rows.findLastIndex(([label]) => label === 'Revenue')
    const segments = rows.slice(total - 5, total).map((row) => Number(row[2].replace(',', '')))
    expect(segments.reduce((sum, value) => sum + value)).toBe(30_000)
    expect([report, named('dividend-2025', changed), named('policy-water', changed)].map(isStale)).toEqual([
      true,
      true,
      false,
    ])
  })

  test('a loss is written with its sign, and its bar hangs below the line', async () => {
    const { html } = named(
      'annual-results-2025',
      await composeAfter(['collections/financials.yaml', ' 430,', ' -430,']),
    )
    expect(html).toContain('−4.3 亿元')
    expect(html).not.toMatch(/height="-/)
  })

  test('an announcement that is scheduled for later is printed now, with its date', async () => {
    const changed = await composeAfter(['collections/announcements.yaml', '2026-12-07', '2999-12-07'])
    expect(named('sales-2026-11-en', changed).html).toContain('7 December 2999')
  })

  const POLICY = 'sources/documents/policy-water.yaml'
  test.each([
    [POLICY, '<waterPerPig 2020>', '<waterPerHog>', `${POLICY}: sources/figures.yaml has no figure named waterPerHog`],
    [POLICY, '<waterPerPig 2020>', '<waterPerPig 2019>', `${POLICY}: waterPerPig has no value for 2019`],
    [POLICY, '@policyReview', '@review', `${POLICY}: sources/parts.yaml has no part named review`],
    [POLICY, 'period: 2025', 'period: last year', `${POLICY}:2: period must be a year`],
    ['collections/policies.yaml', 'policy-water.pdf', 'water.pdf', 'has policy-water.pdf as its fileUrl'],
    ['collections/financials.yaml', '26,840,000,000', '1,000', 'is more than operatingRevenue in 2025'],
    ['collections/financials.yaml', '26,840,000,000', 'plenty', '[5].operatingRevenue must be a number'],
  ])('in %s, %s as %s is refused in words', async (file, from, to, message) => {
    await expect(composeAfter([file, from, to])).rejects.toThrow(message)
  })
})
