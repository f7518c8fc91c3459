const BAR_WIDTH = 30
/** Where output is not a terminal, a line is printed for each fifth. */
const LOG_STEPS = 5

/** Shows progress on standard error. Call the result with how much of `total` is done. */
export function progressBar(label: string, total: number): (done: number) => void {
  let lastStep = -1
  return (done) => {
    const share = total ? Math.min(1, done / total) : 1
    const step = Math.floor(share * (process.stderr.isTTY ? 100 : LOG_STEPS))
    if (step === lastStep) return
    lastStep = step
    const bar = '#'.repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '-')
    const text = `${label} [${bar}] ${Math.floor(share * 100)}%`
    process.stderr.write(process.stderr.isTTY ? `\r${text}${share === 1 ? '\n' : ''}` : `${text}\n`)
  }
}
