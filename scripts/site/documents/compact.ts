import { deflateSync } from 'node:zlib'

const deflated = (data: Buffer, entries: string) => {
  const bytes = deflateSync(data, { level: 9 }).toString('latin1')
  return `<<${entries} /Filter /FlateDecode /Length ${bytes.length}>> stream\n${bytes}\nendstream`
}

/** The bodies of the objects in one of Chromium's PDFs, by number from 1. Text is Latin-1, a character to a byte. */
function objectsOf(pdf: string): string[] {
  const table = pdf.lastIndexOf('\nxref\n') + 1
  const starts = [...pdf.slice(table).matchAll(/^(\d{10}) 00000 n/gm)].map(([, offset]) => Number(offset))
  const bounds = [...starts, table].sort((a, b) => a - b)
  return starts.map((start) =>
    pdf
      .slice(start, bounds[bounds.indexOf(start) + 1])
      .replace(/^\d+ 0 obj\n/, '')
      .replace(/\nendobj\n$/, ''),
  )
}

/**
 * Chromium embeds a Chinese font as hundreds of small ones, whose uncompressed descriptions are two fifths of the file.
 * This writes the same objects again, with all that are not streams in one compressed object stream (PDF 1.5).
 */
export function compact(pdf: string, comment: string): Buffer {
  const objects = objectsOf(pdf)
  const [packNumber, tableNumber] = [objects.length + 1, objects.length + 2]
  let file = `%PDF-1.5\n%\xe2\xe3\xcf\xd3\n%${comment}\n`

  // A row is a kind (0 free, 1 at an offset, 2 packed), then the offset or the pack, then the place in the pack.
  const table = Buffer.alloc(7 * (tableNumber + 1))
  function note(number: number, kind: number, where: number, place = 0) {
    table.writeUInt16BE(place, table.writeUInt32BE(where, table.writeUInt8(kind, 7 * number)))
  }
  function write(number: number, body: () => string) {
    note(number, 1, file.length)
    file += `${number} 0 obj\n${body()}\nendobj\n`
  }

  const index: string[] = []
  let packed = ''
  objects.forEach((body, at) => {
    if (body.endsWith('endstream')) return write(at + 1, () => body)
    note(at + 1, 2, packNumber, index.length)
    index.push(`${at + 1} ${packed.length} `)
    packed += `${body}\n`
  })
  const head = index.join('')
  write(packNumber, () =>
    deflated(Buffer.from(head + packed, 'latin1'), `/Type /ObjStm /N ${index.length} /First ${head.length}`),
  )

  const start = file.length
  const trailer = pdf.slice(pdf.lastIndexOf('trailer')).match(/\/(Root|Info) \d+ 0 R/g) ?? []
  write(tableNumber, () => deflated(table, `/Type /XRef /Size ${tableNumber + 1} /W [1 4 2] ${trailer.join(' ')}`))
  return Buffer.from(`${file}startxref\n${start}\n%%EOF\n`, 'latin1')
}
