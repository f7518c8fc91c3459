/** What an editor wrote, as a visitor and the Status screen show it, on a server under a path. */
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Browser } from 'playwright-core'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { DEFAULT_SETTINGS } from '../../server/platform/settings.js'
import { launchChromium, newVisitor } from '../support/browser.js'
import { ADMIN_PASSWORD, serve, type Served } from '../support/serve.js'
import { PATIENCE, settled } from './site.js'

const folder = mkdtempSync(join(tmpdir(), 'watchpost-editing-'))
const write = (file: string, text: string) => writeFileSync(join(folder, file), text)
const BANNERS = `home:
  - picInfo: /media/art/banner-fields.svg
    title: Open day
    linkUrl: /#/details?id=visit
`
let server: Served
let browser: Browser
let root: string

beforeAll(async () => {
  cpSync(DEFAULT_SETTINGS.contentFolder, folder, { recursive: true })
  write('collections/banners.yaml', `${BANNERS}  - picInfo: /media/art/farm.svg\n    title: "Unclosed\n`)
  write('articles/typo.yaml', 'type: company\ndate: 2962-01-01\ntitle: Far off\nsummary: S\nbody: B\n')
  write('media/plan.pdf', '%PDF-')
  write(
    'articles/visit.yaml',
    `type: company
date: 2026-01-01
title: A visit
summary: S
body: |
  ![The farm](/media/art/farm.svg)
  1. Read **this** and [the plan](/media/plan.pdf)
  2. See [last time](#/details?id=open-farm-day)
`,
  )
  const args = ['--content', folder, '--public-url', 'http://127.0.0.1/tools']
  ;[server, browser] = await Promise.all([serve({ args }), launchChromium()])
  root = `${new URL(server.origin).origin}/tools`
})
afterAll(async () => {
  await Promise.all([browser?.close(), server?.stop()])
  rmSync(folder, { recursive: true })
})

test("a banner and a body lead to the site's own articles, in the reader's language", async () => {
  const home = await (await newVisitor(browser)).newPage()
  await home.goto(`${root}/en/`)
  const [page] = await Promise.all([home.waitForEvent('popup'), home.locator('.slide-link').dispatchEvent('click')])
  await settled(page)
  expect(page.url()).toBe(`${root}/en/#/details?id=visit`)

  const picture = page.getByRole('img', { name: 'The farm' })
  await expect
    .poll(() => picture.evaluate((image: HTMLImageElement) => image.naturalWidth), PATIENCE)
    .toBeGreaterThan(0)
  expect(await page.locator('.prose ol strong').textContent()).toBe('this')
  expect(await page.getByRole('link', { name: 'the plan' }).getAttribute('href')).toBe('/tools/media/plan.pdf')
  await page.getByRole('link', { name: 'last time' }).click()
  await page.getByRole('heading', { level: 1, name: /^Open day/ }).waitFor()
})

test('the start-up output and Status name a mistake, and Status drops it once it is mended', async () => {
  await expect.poll(server.output, PATIENCE).toContain('collections/banners.yaml:6: home[2].title has a quote')
  const context = await newVisitor(browser, { locale: 'zh-CN' })
  await context.request.post(`${root}/api/v1/session`, { data: { username: 'admin', password: ADMIN_PASSWORD } })
  const page = await context.newPage()
  await page.goto(`${root}/admin/status`)
  const problems = page.getByRole('region', { name: '待检查的网站内容' })
  expect(await problems.textContent()).toMatch(/banners.yaml 第 6 行home\[2\].title 的引号.*只有 home\[2\] 这一项/)
  expect(await page.getByRole('region', { name: '定时发布的网站内容' }).textContent()).toContain('2962-01-01Far off')

  write('collections/banners.yaml', BANNERS)
  await page.getByText('网站内容没有错误。').waitFor()
  expect(await problems.count()).toBe(0)
})
