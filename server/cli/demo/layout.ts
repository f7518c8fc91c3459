/** The sample shop's pages as boxes at known places, so that a replay's pointer can be aimed without a browser. */
import { TABLET_MIN_WIDTH } from '../../../protocol/heatmaps.js'
import { CARDS, MENU, PAGES, PRODUCTS, type Control, type PageName, type Product } from './shop.js'

interface Block {
  look: 'bar' | 'menu' | 'title' | 'text' | 'hero' | 'card' | 'button' | 'quiet' | 'field' | 'line'
  text: string
  control?: Control
  /** Of a picture's tint. */
  hue?: number
}

export type Box = Block & Record<'left' | 'top' | 'width' | 'height', number>

interface Row {
  height: number
  blocks: Block[]
  /** Of each block. Default: an equal share. */
  maxWidth?: number
}

const CONTENT_WIDTH = 1040
const GAP = 16
const MENU_HEIGHT = 60
const FILLER =
  'Every leaf is picked by hand in spring, fired the same day and sealed in small tins. ' +
  'Brew three grams at eighty degrees, and keep the leaves for a second and third cup.'

const hueOf = (product: Product): number => 150 - 24 * PRODUCTS.indexOf(product)

function rowsOf(page: PageName, product: Product): Row[] {
  const { title: pageTitle, controls } = PAGES[page]
  const one = (look: Block['look'], text: string, height: number): Row => ({ height, blocks: [{ look, text }] })
  const use = (look: Block['look'], id: string): Block => {
    const control = controls.find((candidate) => candidate.id === id)!
    return { look, control, text: control.text }
  }
  const buttons = (...blocks: Block[]): Row => ({ height: 48, blocks, maxWidth: 260 })
  const cards = (count: number): Row => ({
    height: 220,
    blocks: CARDS.slice(0, count).map((control, i) => ({
      look: 'card',
      control,
      text: control.text,
      hue: hueOf(PRODUCTS[i]!),
    })),
  })
  const title = one('title', pageTitle, 56)
  const prose = one('text', FILLER, 110)
  const order = [one('line', `${product.name}, 100 g · ¥${product.price}`, 64), one('line', 'Delivery · free', 64)]

  switch (page) {
    case 'home':
      return [
        { height: 40, blocks: [use('quiet', 'free-delivery')] },
        one('hero', 'Spring tea, fresh from the hills', 260),
        buttons(use('button', 'shop-now')),
        one('title', 'Best sellers', 56),
        cards(3),
        prose,
        buttons(use('quiet', 'subscribe')),
      ]
    case 'list':
      return [title, buttons({ look: 'field', text: 'Name or kind' }, use('button', 'search')), cards(6), prose]
    case 'product':
      return [
        one('title', `${product.name} · ¥${product.price}`, 56),
        { height: 300, blocks: [{ ...use('card', 'photo'), hue: hueOf(product) }] },
        buttons(use('button', 'add-to-cart'), use('quiet', 'favourite')),
        prose,
        one('title', 'Reviews', 56),
        one('line', '★★★★★ Sweet and clean', 64),
        one('line', '★★★★☆ Arrived in two days', 64),
      ]
    case 'cart':
      return [title, ...order, buttons(use('quiet', 'apply-coupon'), use('button', 'check-out')), prose]
    case 'checkout':
      return [title, ...order, { height: 48, blocks: [use('field', 'address')] }, buttons(use('button', 'pay')), prose]
    case 'shipping':
      return [title, prose, buttons(use('quiet', 'help-returns')), prose]
    case 'done':
    case 'returns':
    case 'story':
      return [title, one('hero', pageTitle, 200), prose, prose, prose]
  }
}

export function layOut(page: PageName, product: Product, width: number): Box[] {
  const inner = Math.min(CONTENT_WIDTH, width - 2 * GAP)
  const margin = (width - inner) / 2
  const boxes: Box[] = [{ look: 'bar', text: '', left: 0, top: 0, width, height: MENU_HEIGHT }]
  const menu = MENU.map((control): Block => ({ look: 'menu', control, text: control.text }))
  const footer: Row = { height: 60, blocks: [{ look: 'text', text: 'A sample shop. Nothing here is real.' }] }
  let top = 0
  for (const row of [{ height: MENU_HEIGHT, blocks: menu, maxWidth: 110 }, ...rowsOf(page, product), footer]) {
    const { height, blocks, maxWidth = inner } = row
    const columns = Math.min(blocks.length, blocks[0]!.look !== 'card' ? Infinity : width < TABLET_MIN_WIDTH ? 2 : 3)
    const each = Math.floor(Math.min(maxWidth, (inner + GAP) / columns - GAP))
    blocks.forEach((block, i) => {
      const place = { left: margin + (i % columns) * (each + GAP), top: top + Math.floor(i / columns) * (height + GAP) }
      boxes.push({ ...block, ...place, width: each, height })
    })
    top += Math.ceil(blocks.length / columns) * (height + GAP)
  }
  return boxes
}
