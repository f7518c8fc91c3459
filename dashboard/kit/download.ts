import { MINUTE_MS } from '../../protocol/limits.js'

export function download(fileName: string, content: BlobPart, type = 'text/plain;charset=utf-8'): void {
  const link = document.createElement('a')
  link.href = URL.createObjectURL(new Blob([content], { type }))
  link.download = fileName
  link.click()
  setTimeout(() => URL.revokeObjectURL(link.href), MINUTE_MS)
}
