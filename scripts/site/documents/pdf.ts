import type { Page } from 'playwright-core'
import { compact } from './compact.js'
import type { Composed } from './compose.js'

/** CSS cannot yet ask which page a link leads to, but Chromium's PDF lists its pages and link targets as plain text. */
function pagesOfTargets(pdf: string): Record<string, number> {
  const pages = [...pdf.matchAll(/^(\d+) 0 obj\n<<\/Type \/Page\n/gm)].map(([, object]) => object)
  const targets = [...pdf.matchAll(/\/(\w+) \[(\d+) 0 R \/XYZ/g)]
  return Object.fromEntries(targets.map(([, name, object]) => [name, pages.indexOf(object) + 1]))
}

export async function printPdf(page: Page, { html, fingerprint }: Composed): Promise<Buffer> {
  const print = async () => (await page.pdf({ preferCSSPageSize: true, printBackground: true })).toString('latin1')
  await page.setContent(html)
  let pdf = await print()
  const blanks = page.locator('[data-page-of]')
  if (await blanks.count()) {
    await blanks.evaluateAll((spans, pages) => {
      for (const span of spans) span.textContent = String(pages[span.dataset.pageOf ?? ''])
    }, pagesOfTargets(pdf))
    pdf = await print()
  }
  return compact(pdf, fingerprint)
}
