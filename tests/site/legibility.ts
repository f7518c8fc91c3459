import type { Page } from 'playwright-core'

/** Table cells that are out of sight or unnamed, and chart labels that are missing, cut off or on top of each other. */
export async function legibilityFaults(page: Page): Promise<string[]> {
  await page.waitForFunction(() =>
    [...document.querySelectorAll('.plot')].every((plot) => plot.querySelector('svg path')),
  )
  return page.evaluate(() => {
    const faults: string[] = []
    const isInside = (inner: DOMRect, outer: DOMRect) =>
      inner.left >= outer.left - 1 &&
      inner.right <= outer.right + 1 &&
      inner.top >= outer.top - 1 &&
      inner.bottom <= outer.bottom + 1

    for (const table of document.querySelectorAll<HTMLTableElement>('main table:not(.visually-hidden table)')) {
      const box = table.parentElement.getBoundingClientRect()
      for (const cell of table.querySelectorAll<HTMLTableCellElement>('tbody :is(th, td)')) {
        const head = table.tHead.rows[0].cells[cell.cellIndex]
        const column = head.textContent
        const isWhole = cell.checkVisibility() && cell.scrollWidth <= cell.clientWidth + 1
        if (!isWhole || !isInside(cell.getBoundingClientRect(), box)) faults.push(`hidden column "${column}"`)
        const isNamed = head.checkVisibility() || getComputedStyle(cell, '::before').content === JSON.stringify(column)
        if (!isNamed) faults.push(`unnamed column "${column}"`)
      }
    }

    for (const chart of document.querySelectorAll<HTMLElement>('.chart')) {
      const labels = [...chart.querySelectorAll('th[scope=row]')].map((cell) => cell.textContent)
      const texts = [...chart.querySelectorAll('.plot text')].filter((text) => text.textContent)
      const named =
        chart.dataset.kind === 'donut'
          ? chart.querySelectorAll('li')
          : chart.querySelectorAll('.recharts-cartesian-axis-tick-value')
      const squeezed = (text: string) => text.replace(/\s/g, '')
      const shown = [...named].map((each) =>
        squeezed(chart.dataset.kind === 'donut' ? each.childNodes[1].textContent : each.textContent),
      )
      // A line over days has a time scale, which must name its ends.
      const isTimeScale = chart.dataset.kind === 'line' && labels.every((label) => /^\d{4}-\d\d-\d\d$/.test(label))
      for (const label of isTimeScale ? [labels[0], labels.at(-1)] : labels) {
        if (!shown.includes(squeezed(label.replace(/^\d{4}-(?=\d\d-\d\d$)/, ''))))
          faults.push(`dropped label "${label}"`)
      }

      const frame = chart.querySelector('.plot').getBoundingClientRect()
      const boxes = texts.map((text) => text.getBoundingClientRect())
      boxes.forEach((box, at) => {
        if (!isInside(box, frame)) faults.push(`cut label "${texts[at].textContent}"`)
        // A line's box is a little taller than its letters.
        const other = boxes.findIndex(
          (each, index) =>
            index > at &&
            Math.min(box.right, each.right) - Math.max(box.left, each.left) > 1 &&
            Math.min(box.bottom, each.bottom) - Math.max(box.top, each.top) > 2,
        )
        if (other >= 0) faults.push(`label "${texts[at].textContent}" overlaps "${texts[other].textContent}"`)
      })
    }
    return [...new Set(faults)]
  })
}
