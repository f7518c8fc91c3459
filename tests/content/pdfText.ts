import { readFileSync } from 'node:fs'
import { inflateSync } from 'node:zlib'

const utf16 = (hex: string) => Buffer.from(hex, 'hex').swap16().toString('utf16le')

/** Objects by number. A stream is given as its inflated data. */
function objectsOf(file: string): Map<string, string> {
  const objects = new Map<string, string>()
  for (const found of file.matchAll(/\n(\d+) 0 obj\n(<<[^]*?\/Length (\d+)[^]*?>>) stream\n/g)) {
    const [whole, number, entries, length] = found
    const raw = Buffer.from(file.slice(found.index + whole.length).slice(0, Number(length)), 'latin1')
    const data = (entries.includes('/FlateDecode') ? inflateSync(raw) : raw).toString('latin1')
    objects.set(number, data)
    const first = Number(/\/ObjStm.*\/First (\d+)/.exec(entries)?.[1] ?? 0)
    const packed = [...data.slice(0, first).matchAll(/(\d+) (\d+)/g)]
    packed.forEach(([, inner, offset], at) =>
      objects.set(inner, data.slice(first + Number(offset), first + Number(packed[at + 1]?.[2] ?? Infinity))),
    )
  }
  return objects
}

function charactersOf(cmap: string): Map<number, string> {
  const characters = new Map<number, string>()
  const entries = cmap.slice(cmap.indexOf('endcodespacerange')).matchAll(/^<(\w+)> (?:<(\w+)> )?<(\w+)>$/gm)
  for (const [, from, to = from, start] of entries) {
    const first = parseInt(from, 16)
    characters.set(first, utf16(start))
    for (let step = 1; first + step <= parseInt(to, 16); step++) {
      characters.set(first + step, String.fromCharCode(parseInt(start, 16) + step))
    }
  }
  return characters
}

/** The text on each page of a PDF that scripts/site printed, read from the file alone, with no fonts or tools. */
export function pagesOf(path: string): string[] {
  const objects = objectsOf(readFileSync(path, 'latin1'))
  const linked = (object: string, key: string) => objects.get(new RegExp(`/${key} (\\d+) 0 R`).exec(object)![1])!
  const fonts = new Map<string, Map<number, string>>()
  return [...objects.values()]
    .filter((object) => object.startsWith('<</Type /Page\n'))
    .map((page) => {
      let [text, font, spelledOut] = ['', '', false]
      const operators = /\/(F\d+) \S+ Tf|\/ActualText (?:<FEFF(\w+)>|\((.*?)\))|<(\w+)> Tj|EMC/g
      for (const [, name, wide, plain, codes] of linked(page, 'Contents').matchAll(operators)) {
        if (name) {
          font = linked(page, name)
          if (!fonts.has(font)) fonts.set(font, charactersOf(linked(font, 'ToUnicode')))
        } else if (!codes) {
          spelledOut = Boolean(wide ?? plain)
          text += wide ? utf16(wide) : (plain ?? '')
        } else if (!spelledOut) {
          const each = codes.match(font.includes('/Type0') ? /..../g : /../g)!
          text += each.map((code) => fonts.get(font)!.get(parseInt(code, 16)) ?? '').join('')
        }
      }
      return text
    })
}
