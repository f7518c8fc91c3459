// The changes that the build makes to libraries, for which they have no option. Each names the text that it replaces,
// and the build fails if an upgrade has moved that text.

/** The members that these libraries read on any element or document, and that a page's markup can therefore hide. */
const MEMBERS = `nodeType nodeName tagName ownerDocument parentNode parentElement childNodes firstChild lastChild
  nextSibling previousSibling shadowRoot attributes className classList style scrollTop scrollLeft matches closest
  contains getAttribute setAttribute hasAttribute removeAttribute getBoundingClientRect getRootNode appendChild
  insertBefore removeChild cloneNode querySelectorAll getElementsByTagName documentElement head body doctype
  defaultView readyState styleSheets images fonts createElement createTextNode createRange`.split(/\s+/)
const MEMBER_READ = RegExp(
  String.raw`(?<![\w$.#]|\bnew )(?!super\.|src_default\.)([a-z_][\w$]*(?:\.[\w$]+)*)(\??\.(?:${MEMBERS.join('|')}))\b(?!\s*[+|]?=[^=])`,
  'g',
)
const readUnshadowed = (_all, owner, member) => `unshadowed(${owner.replace(MEMBER_READ, readUnshadowed)})${member}`

const SHADOWING = [
  // A form with a field named `host` is no shadow root.
  ['!("host" in n)', '!("host" in n) || n.nodeType !== Node.DOCUMENT_FRAGMENT_NODE'],
  [MEMBER_READ, readUnshadowed],
]

const SERIALISER = [
  // The document's list of sheets leaves out those of shadow roots.
  ['const stylesheet = Array.from(doc.styleSheets)', 'const stylesheet = n.sheet || Array.from(doc.styleSheets)'],
  [
    'let cssText = stringifyStylesheet(n.sheet);',
    '$& cssText = absolutifyURLs(textAsWritten(n, cssText), getHref(doc)) || cssText;',
  ],
  // Prototype.js has an `Array.from` of its own, which ignores the second argument.
  [/\bArray\.from\(/g, 'listOf('],
  [/^/, 'const listOf = (items, map) => (map ? [...items].map(map) : [...items]);\n'],
  [/\bglobalThis\b/g, 'window'],
  // These options are never set, so their code can be left out.
  [/(?<=&& )(recordCanvas|inlineImages)\b|(?<=if \()o\.collectFonts/g, 'false'],
]

const RECORDER = [
  // The app's own calls of `value =` and `attachShadow` lead here, and under zone.js they bring its zone along.
  [/(?<![\w.])(setTimeout|requestAnimationFrame)\(/g, 'outsideZoneCall("$1", '],
  [/^/, 'const outsideZoneCall = (name, ...args) => outsideZone(() => window[name](...args));\n'],
  ['target.addEventListener(type, fn, options);', 'outsideZone(() => target.addEventListener(type, fn, options));'],
  // A policy without `unsafe-inline` refuses the attribute, and allows the property.
  ['old.setAttribute("style", m.oldValue)', 'old.style.cssText = m.oldValue'],
  // The error handler would swallow what `insertRule` and its like throw at the page.
  [/apply: callbackWrapper\(/g, 'apply: ('],
  // Giving up the last adopted sheet is a change too.
  ['if (sheets.length === 0) return;', ''],
  // It would replace the page's `Array.from`.
  [/^try \{\n\tif \(Array\.from\(\[1\][^]*?^\}\n(?=var mirror)/m, ''],
  // Canvases are recorded by sdk/replay/canvases.ts, so rrweb's own way is left out of the bundle.
  [/^\/\/ \S+\/base64-arraybuffer\.es5\.js$[^]*?(?=^\/\/ \S+\/stylesheet-manager\.ts$)/m, ''],
  [/canvasManager = new CanvasManager\([^]*?\}\);|canvasManager\.\w+\(\);/g, ''],
]

/** `fillFrame` and `onCopy` are in sdk/screenshot/copy.ts. */
const PAINTER = [
  ['onclone: opts.onclone,', '$& fillFrame: opts.fillFrame, onCopy: opts.onCopy,'],
  ['var clone = this.createElementClone(node);', '$& this.options.onCopy(node, clone);'],
  // Trusted Types refuse `document.write`.
  ['iframeLoader(iframe).then(', 'this.options.fillFrame(cloneWindow, this.documentElement).then('],
  [/documentClone\.open\(\);[^]*?documentClone\.close\(\);/, 'restoreOwnerScroll(ownerDocument, scrollX, scrollY);'],
  // A policy refuses a style element that it has not seen, by nonce or by hash.
  ['return this.createStyleClone(node);', ''],
  ['createPseudoHideStyles(clone);', ''],
  // The copy is flat, so what is in a shadow root needs its styles written on it.
  [/if \(isCustomElement\(node\)\)(?= \{\s+copyStyles = true)/, 'if (isCustomElement(node) || node.shadowRoot)'],
  // Two probes load `data:` pictures, which `img-src 'self'` refuses. Every browser draws SVG files.
  ['FEATURES.SUPPORT_SVG_DRAWING || !isSVG(src)', 'true'],
  ["this._document.createElement('img')", "this._document.createElement('canvas')"],
  ['img.src = SMALL_IMAGE;', "img.style.display = 'inline';"],
]

/** rrweb-snapshot starts PostCSS on import, though only rebuilding a page uses it. */
const WITHOUT_POSTCSS = [/^\/\/ src\/css\.ts$[^]*?(?=^\/\/ src\/rebuild\.ts$)/m, '']

/** Each browser that has ES2018 has these three, so js-base64's stand-ins for them can be left out. */
const WITHOUT_STAND_INS = [
  [/typeof (btoa|TextEncoder|TextDecoder) === 'function'/g, 'true'],
  [/(?=new Text(En|De)coder|Array\.prototype\.slice\.call\(b64ch|\(\(a\) => \{\s+let tab)/g, '/*#__PURE__*/ '],
]

/** The agent never asks web-vitals for soft navigations, and it names elements by XPath rather than by selector. */
const WITHOUT_SOFT_NAVIGATIONS = [
  /checkSoftNavsEnabled\(opts\)|[\w.]+ (===|!==) '(?:soft-navigation|interaction-contentful-paint)'/g,
  (_test, operator) => `${operator === '!=='}`,
]
const WITHOUT_SELECTORS = ['getSelector(node)', 'undefined']

/** What the mended text may call, and the module of each. */
const HELPERS = { unshadowed: 'core/unshadowed', outsideZone: 'core/zone', textAsWritten: 'core/lostStyles' }

export const CLIENT_MENDS = {
  'js-base64/base64.mjs': WITHOUT_STAND_INS,
  'web-vitals/dist/modules/onFCP.js': [WITHOUT_SOFT_NAVIGATIONS],
  'web-vitals/dist/modules/onLCP.js': [WITHOUT_SOFT_NAVIGATIONS],
  'web-vitals/dist/modules/onTTFB.js': [WITHOUT_SOFT_NAVIGATIONS],
  'web-vitals/dist/modules/attribution/onFCP.js': [WITHOUT_SOFT_NAVIGATIONS],
  'web-vitals/dist/modules/attribution/onLCP.js': [WITHOUT_SOFT_NAVIGATIONS, WITHOUT_SELECTORS],
  '@rrweb/record/dist/record.js': [...RECORDER, ...SERIALISER, ...SHADOWING],
  'rrweb-snapshot/dist/rrweb-snapshot.js': [WITHOUT_POSTCSS, ...SERIALISER, ...SHADOWING],
  'html2canvas/dist/html2canvas.esm.js': [...PAINTER, [MEMBER_READ, readUnshadowed]],
}

/** The dashboard rebuilds the same markup. */
export const DASHBOARD_MENDS = {
  '@rrweb/replay/dist/replay.js': SHADOWING,
  'rrweb-snapshot/dist/rrweb-snapshot.js': SHADOWING,
}

/** A plugin for Rollup and Vite. `fileOf` gives the path of one of our modules. */
export function mendLibraries(mends, fileOf) {
  return {
    name: 'mend-libraries',
    transform(code, id) {
      const library = Object.keys(mends).find((file) => id.endsWith(`/node_modules/${file}`))
      if (!library) return null
      for (const [found, replacement] of mends[library]) {
        const mended = code.replace(found, replacement)
        if (mended === code) this.error(`${library} no longer holds ${found}.`)
        code = mended
      }
      const used = Object.entries(HELPERS).filter(([name]) => code.includes(`${name}(`))
      const imports = used.map(([name, module]) => `import { ${name} } from ${JSON.stringify(fileOf(module))};\n`)
      return { code: imports.join('') + code, map: null }
    },
  }
}
