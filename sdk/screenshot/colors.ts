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
  const pixel = document.createElement('canvas').getContext('2d', { willReadFrequently: true })!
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
  const changes = [...copy.querySelectorAll<HTMLElement>('*')].flatMap((element) => {
    const computed = copy.defaultView!.getComputedStyle(element)
    return PROPERTIES.flatMap((name) => {
      const value = computed.getPropertyValue(name)
      const flat = flatten(value)
      return flat === value ? [] : [{ element, name, flat }]
    })
  })
  for (const { element, name, flat } of changes) {
    // A transition would keep the old colour for a while.
    element.style?.setProperty('transition', 'none', 'important')
    element.style?.setProperty(name, flat, 'important')
  }
}
