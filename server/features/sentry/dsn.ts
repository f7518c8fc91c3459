/**
 * A DSN follows from the project alone. So it is the same on every collector and after any restore, even one into a
 * store that keeps its own signing key.
 */
import { createHash } from 'node:crypto'
import type { Project } from '../../../protocol/admin.js'
import { remembering } from '../../platform/remembering.js'

const sha256 = (text: string): Buffer => createHash('sha256').update(`sentry ${text}`).digest()

/** Sentry's SDKs want digits. With 48 bits, two of a thousand projects would clash once in 500 million installations. */
export const numberOf = remembering((id) => String(sha256(id).readUIntBE(0, 6)))

/** It is no secret, since every page that uses it shows it. A project that is made again under its id gets another. */
export const keyOf = ({ id, createdAt }: Project): string => sha256(`${id} ${createdAt}`).toString('hex', 0, 16)

/** The project as the API gives it. `address` is the server's public one. */
export function withDsn(project: Project, address: string): Project {
  if (!project.sentry?.enabled) return project
  const dsn = `${address.replace('://', `://${keyOf(project)}@`)}/${numberOf(project.id)}`
  return { ...project, sentry: { enabled: true, dsn } }
}
