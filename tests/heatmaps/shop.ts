/** A shop with a fixed header, a menu that opens, and a panel that scrolls in place of the window. */
export function shopPage(collector: string, project: string, { buttonClass = 'primary', attributes = '' } = {}) {
  return `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">
<title>Shop</title><link rel="stylesheet" href="/shop.css">
<header><button id="menu" onclick="drawer.hidden = !drawer.hidden">Menu</button>
  <nav id="drawer" hidden><button onclick="drawer.hidden = true">Offers</button></nav>
  <a href="/about">About</a></header>
<main>
  <h1>Hello <span data-wp-mask title="Wang Fang">Wang Fang</span></h1>
  <input name="coupon" value="SAVE-42"><input type="hidden" value="csrf-1234"><p data-wp-block>Card 4111</p>
  <div class="cards"><div class="gap"></div><button class="${buttonClass}" onclick="this.dataset.n = Math.random()">Buy now</button></div>
  <div class="far"><button id="subscribe" onclick="this.dataset.n = Math.random()">Subscribe</button></div>
</main>
<script src="${collector}/sdk/tracker.js" data-project="${project}" ${attributes}></script>`
}

export const SHOP_CSS = `
body { margin: 0; overflow: hidden; font: 16px sans-serif }
header { position: fixed; inset: 0 0 auto; z-index: 1; display: flex; gap: 40px; height: 60px; background: #eee }
main { height: 100vh; padding-top: 60px; box-sizing: border-box; overflow-y: auto; scrollbar-width: none }
button { width: 160px; height: 60px }
.cards { display: flex } .gap { width: 60%; height: 120px } .cards button { width: 400px }
.far { box-sizing: border-box; height: 3000px; padding-top: 1200px }
@media (max-width: 767px) { .cards { display: block } .cards button { width: 300px } }`
