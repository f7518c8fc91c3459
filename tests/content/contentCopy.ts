import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { afterAll } from 'vitest'
import { DEFAULT_SETTINGS } from '../../server/platform/settings.js'

/** The sample content with `files` in place of its articles, and of any other file that they name. JSON is YAML too. */
export function contentCopy(files: Record<string, unknown>): string {
  const folder = mkdtempSync(join(tmpdir(), 'watchpost-content-'))
  afterAll(() => rmSync(folder, { recursive: true }))
  cpSync(DEFAULT_SETTINGS.contentFolder, folder, { recursive: true })
  rmSync(join(folder, 'articles'), { recursive: true })
  for (const [file, value] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true })
    writeFileSync(join(folder, file), JSON.stringify(value))
  }
  return folder
}

export function article(fields: object): object {
  return { type: 'company', date: '2020-01-01', title: 'Title', summary: 'Summary', body: 'Body', ...fields }
}

export function page(...blocks: object[]): object {
  return { title: 'Title', lead: 'Lead', blocks }
}
