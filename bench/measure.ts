import { execFileSync } from 'node:child_process'
import { cpus, totalmem } from 'node:os'

export const MB = 2 ** 20

export function residentBytes(pid: number): number {
  return Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)], { encoding: 'utf8' })) * 1024
}

/** Gives the result of `work`, and the most memory that a process held while it ran. */
export async function withPeakMemory<Result>(pid: number, work: () => Promise<Result>): Promise<[Result, number]> {
  let peak = residentBytes(pid)
  const timer = setInterval(() => (peak = Math.max(peak, residentBytes(pid))), 500)
  try {
    return [await work(), Math.max(peak, residentBytes(pid))]
  } finally {
    clearInterval(timer)
  }
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]!
}

export function describeMachine(): string {
  return `${cpus().length} cores (${cpus()[0]?.model}), ${Math.round(totalmem() / 2 ** 30)} GB, Node ${process.versions.node}`
}
