import { execFile } from 'node:child_process'
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import type { Page } from 'playwright-core'
import { expect, onTestFinished, test } from 'vitest'
import { upload } from '../support/wire.js'
import { button, eventually, openFromMenu, panel, useDashboard } from './screens.js'

const { api, open, server, newProject } = useDashboard()
const HOUR = 3_600_000
const DAY = 24 * HOUR
const SHOP = 'https://shop.example.com'

async function projectWith(records: object[]) {
  const id = await newProject()
  await upload(server().origin, id, records)
  return id
}

const by = (who: string, record: object) => ({ customerKey: who, sessionId: who, pageKey: who, ...record })
const view = (who: string, more = {}) => by(who, { type: 'CUSTOMER_PV', loadType: 'load', newStatus: 'new', ...more })

async function exported(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).last().click()])
  return readFileSync(await download.path(), 'utf8').split('\r\n')
}

test('releases colours a vital that got worse, and tells an empty range from no versions', async () => {
  const release = (projectVersion: string, value: number, age: number, fcp: number) =>
    Array.from({ length: 10 }, (_, n) => [
      view(projectVersion + n),
      by(projectVersion + n, { type: 'WEB_VITAL', name: 'LCP', value }),
      ...(n ? [] : [by(projectVersion + n, { type: 'WEB_VITAL', name: 'FCP', value: fcp })]),
    ])
      .flat()
      .map((record) => ({ ...record, projectVersion, happenTime: Date.now() - age }))
  const id = await projectWith([...release('1.0', 2000, 2 * HOUR, 1000), ...release('1.1', 3240, HOUR, 1500)])
  const page = await open(`releases?project=${id}`)
  expect(await panel(page, 'Web Vitals').locator('.tone-bad').innerText()).toBe('↑ 62%')
  // One view against one could be chance.
  expect(await panel(page, 'Web Vitals').locator('.tone-muted').innerText()).toBe('↑ 50%')
  await page.getByText('Worse in 1.1 than in 1.0: LCP', { exact: true }).waitFor()
  await page.goto(`${server().origin}/admin/releases?project=${id}&from=1&to=${Date.now() - DAY}`)
  await page.getByText('No version was seen in this period').waitFor()
})

test('sources, retention and an empty list say only what is so', async () => {
  const earlier = { happenTime: Date.now() - 2 * DAY }
  const campaign = { ...earlier, completeUrl: `${SHOP}/?utm_campaign=spring&utm_source=mail` }
  const id = await projectWith([view('a', campaign), view('b', earlier), view('c', earlier), view('d', earlier)])
  const page = await open(`traffic?project=${id}&range=30d&utmCampaign=spring`)
  expect(await panel(page, 'Sources').innerText()).toContain('These visits name no referring site')
  await page.getByRole('button', { name: 'Remove the filter: Campaign is spring' }).click()
  await openFromMenu(page, 'Retention')
  expect(await page.locator('.retention-average td').first().innerText()).toBe('2')
  expect(await page.locator('.retention-table tbody tr').count()).toBe(4)
  await page.goto(`${server().origin}/admin/issues?project=${id}&browser=Firefox`)
  await page.getByText('Only what matches the filters above is counted.').waitFor()
})

test('an issue shows its context, and the erase dialog what it cannot do', async () => {
  const id = await projectWith([
    { type: 'JS_ERROR', errorMessage: 'No price', userId: '124', context: { cart: 'c-42' } },
  ])
  const page = await open(`issues?project=${id}`)
  await page.getByRole('link', { name: 'No price' }).click()
  expect(await panel(page, 'Context').innerText()).toContain('"cart": "c-42"')
  await page.getByRole('link', { name: 'Timeline' }).click()
  await button(page, 'Erase this person').click()
  expect(await page.getByRole('dialog').innerText()).toMatch(/still open.*reports again.*Backups keep their contents/s)
})

test('the Chinese dashboard has Chinese addresses, units, failures and file headings', async () => {
  const call = { type: 'HTTP_LOG', method: 'GET', httpUrl: new URL(`${SHOP}/产品`).href, loadTime: 230 }
  const id = await projectWith([
    { ...call, status: 500, statusResult: 'error' },
    { ...call, status: 200, statusResult: 'ok' },
  ])
  const page = await open(`records?project=${id}&q=/产品`, { locale: 'zh-CN' })
  await page.getByText('500 · GET /产品 · 230 毫秒').waitFor()
  expect((await exported(page, '导出 CSV'))[0]).toContain('时间（UTC）')

  await openFromMenu(page, '接口请求')
  await page.getByRole('cell', { name: 'GET /产品' }).waitFor()
  const [headings, row] = await exported(page, '导出 CSV')
  expect(headings).toMatch(/"失败率（比例 0–1）".*"p95（毫秒）"/)
  expect(row).toBe('"GET /产品",2,1,0.5,1,0,230,230,230')

  await openFromMenu(page, '告警')
  await button(page, '添加规则').click()
  await page.getByLabel('冷却时间（分钟）').fill('很久')
  await button(page, '保存').click()
  expect(await page.getByRole('dialog').getByRole('alert').innerText()).toBe('冷却时间（分钟）：请输入数字。')
})

test('source maps go up by the control, and by the command as it is shown', async () => {
  const id = await newProject()
  const map = JSON.stringify({ version: 3, sources: ['a.ts'], sourcesContent: ['a'], mappings: 'AAAA' })
  const file = (name: string, text: string) => ({ name, mimeType: 'application/json', buffer: Buffer.from(text) })
  const page = await open(`sourcemaps?project=${id}`)
  await page
    .locator('input[accept]')
    .setInputFiles([file('bad-3f9a1c2b.js.map', '<html>'), file('app-Bx3k9QaZ.js.map', map)])
  await page.getByRole('cell', { name: 'app-Bx3k9QaZ.js' }).waitFor()
  expect(await page.getByRole('alert').innerText()).toMatch(
    /1 of 2 uploaded\s+bad-3f9a1c2b.js.map The file is not JSON/,
  )

  const cwd = mkdtempSync(join(tmpdir(), 'watchpost-'))
  onTestFinished(() => rmSync(cwd, { recursive: true }))
  const built = join(cwd, 'dist/assets/[id]-9c2b3f1a.js.map')
  mkdirSync(join(cwd, 'dist/assets'), { recursive: true })
  writeFileSync(built, map)
  const command = await panel(page, 'With any other bundler').locator('pre').innerText()
  const run = (token: string) =>
    promisify(execFile)('sh', ['-c', command], { cwd, env: { PATH: process.env.PATH, WATCHPOST_API_TOKEN: token } })
  await expect(run('wrong')).rejects.toThrow('401')
  await run(server().token)
  expect(existsSync(built)).toBe(false)
  await eventually(async () => (await api(`/projects/${id}/sourcemaps`)).sourcemaps[0].file).toBe(
    'assets/[id]-9c2b3f1a.js',
  )
})
