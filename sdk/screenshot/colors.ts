import { unshadowed } from '../../core/unshadowed.js'

/** A colour function that html2canvas cannot read. Computed values hold no other function inside one. */
const MODERN_COLOR = /\b(oklch|oklab|lch|lab|color|hwb)\([^()]*\)/g
/** A gradient's colour space, which it cannot read either. */
const COLOR_SPACE = /(\(|\s)in [a-z\d-]+( [a-z]+ hue)?(, )?/g

const PROPERTIES = [
  'color',
  'background-color',
  'background-image',
  'list-style-image',
  'box-shadow',
  'text-shadow',
  'text-decoration-color',
  '-webkit-text-stroke-color',
  ...['top', 'right', 'bottom', 'left'].map((side) => `border-${side}-color`),
]

/** Rewrites modern colours in a copy of the page as `rgba()`, by painting each one and reading it back. */
export function flattenColors(copy: Document): void {
  const pixel = unshadowed(document).createElement('canvas').getContext('2d', { willReadFrequently: true })!
  const known = new Map<string, string>()

  const toRgba = (color: string) => {
    if (!known.has(color)) {
      pixel.clearRect(0, 0, 1, 1)
      pixel.fillStyle = color
      pixel.fillRect(0, 0, 1, 1)
      const [red, green, blue, alpha] = pixel.getImageData(0, 0, 1, 1).data
      known.set(color, `rgba(${red}, ${green}, ${blue}, ${alpha! / 255})`)
    }
    return known.get(color)!
  }

  const flatten = (value: string) =>
    value
      .replace(MODERN_COLOR, toRgba)
      .replace(COLOR_SPACE, (_all, before: string, _hue, comma = '') => (before === '(' ? before : comma))

  // All is read before anything is written, so that styles are computed once.
  const changes: { style?: CSSStyleDeclaration; name: string; flat: string }[] = []
  for (const element of unshadowed(copy).querySelectorAll<HTMLElement>('*')) {
    const computed = getComputedStyle(element)
    for (const name of PROPERTIES) {
      const value = computed.getPropertyValue(name)
      const flat = flatten(value)
      if (flat !== value) changes.push({ style: unshadowed(element).style, name, flat })
    }
  }
  for (const { style, name, flat } of changes) {
    // A transition would keep the old colour for a while.
    style?.setProperty('transition', 'none', 'important')
    style?.setProperty(name, flat, 'important')
  }
}
