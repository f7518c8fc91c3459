import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import fastifyStatic from '@fastify/static'
import type { FastifyInstance } from 'fastify'
import { PACKAGE_ROOT } from '../settings.js'
import { notFound } from './failures.js'

const HASHED_CACHE = 'public, max-age=31536000, immutable'

export function builtFolder(part: string): string {
  return join(PACKAGE_ROOT, 'dist', part)
}

export function builtText(part: string, name: string): Promise<string> {
  return readFile(join(builtFolder(part), name), 'utf8').catch(() => {
    throw notFound(`${name} in the built ${part}. Run "npm run build"`)
  })
}

/** Serves a folder of `dist/` from the compressed copies that the build made. Files are cached for good unless `headers` says otherwise. */
export async function serveBuilt(
  app: FastifyInstance,
  { folder, prefix, headers }: { folder: string; prefix: string; headers?: Record<string, string> },
): Promise<void> {
  const always = { 'cache-control': HASHED_CACHE, 'x-content-type-options': 'nosniff', ...headers }
  await app.register(async (child) => {
    child.addHook('onSend', async (_request, reply) => {
      if (reply.statusCode < 400) reply.headers({ ...always, vary: 'accept-encoding' })
    })
    await child.register(fastifyStatic, {
      root: builtFolder(folder),
      prefix,
      preCompressed: true,
      cacheControl: false,
      decorateReply: false,
      index: false,
      suppressWarning: true,
    })
  })
}
