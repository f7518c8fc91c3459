import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join, normalize } from 'node:path'
import { expect, test } from 'vitest'
import { readMarkdown } from '../support/markdown.js'

const ROOT = join(import.meta.dirname, '../..')
const READMES = ['README.md', 'README.zh-CN.md']
const PAGES = readdirSync(join(ROOT, 'docs')).flatMap((name) => (name.endsWith('.md') ? [`docs/${name}`] : []))

const read = (file: string) => readFileSync(join(ROOT, file), 'utf8')

/** Where a page's links and pictures lead within the repository. */
function targetsOf(page: string) {
  const { links, embedded } = readMarkdown(read(page))
  return [...links, ...embedded]
    .filter((address) => !/^(https?:|<)/.test(address))
    .map((address) => decodeURIComponent(address).split('#'))
    .map(([path, anchor]) => ({ file: path ? normalize(join(dirname(page), path)) : page, anchor }))
}

/** The anchors that GitHub gives a page's headings. */
const anchorsOf = (page: string) =>
  [...read(page).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  )

test.each([...READMES, ...PAGES])('each link and picture in %s leads somewhere', (page) => {
  const broken = targetsOf(page).filter(
    ({ file, anchor }) => !existsSync(join(ROOT, file)) || (anchor && !anchorsOf(file).includes(anchor)),
  )
  expect(broken).toEqual([])
})

test('the README leads to every page of the manual', () => {
  expect(targetsOf('README.md').map(({ file }) => file)).toEqual(expect.arrayContaining(PAGES))
})

test('the manual stays within 22,000 words', () => {
  expect([...READMES, ...PAGES].flatMap((page) => read(page).match(/\S+/g)).length).toBeLessThanOrEqual(22_000)
})
