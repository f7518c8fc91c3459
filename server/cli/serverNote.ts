/** The embedded store admits one process, so a running server leaves word in its folder of how commands can reach it. */
import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

export interface ServerAddress {
  origin: string
  token: string
}

const noteIn = (folder: string): string => join(folder, 'server.json')

export function leaveServerNote(folder: string, address: ServerAddress): void {
  try {
    writeFileSync(noteIn(folder), JSON.stringify({ ...address, pid: process.pid }), { mode: 0o600 })
    process.once('exit', () => rmSync(noteIn(folder), { force: true }))
  } catch (error) {
    // On a full disk the server must still start, since it is what frees space.
    console.error(`Commands will need --url to reach this server: ${(error as Error).message}`)
  }
}

/** The server that holds this folder, if it is still running. */
export function readServerNote(folder: string): ServerAddress | undefined {
  try {
    const { pid, ...address } = JSON.parse(readFileSync(noteIn(folder), 'utf8')) as ServerAddress & { pid: number }
    process.kill(pid, 0)
    // In a container, a new process may have the number of the one that crashed.
    return pid === process.pid ? undefined : address
  } catch {
    return undefined
  }
}
