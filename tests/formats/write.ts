// Has the first release write the sample files in fixtures/. Usage: npx tsx tests/formats/write.ts
import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { firstReleaseCli } from '../support/firstRelease.js'
import { serve } from '../support/serve.js'
import { answersOf } from './answers.js'

const fixture = (name: string) => fileURLToPath(new URL(`fixtures/format-1.${name}`, import.meta.url))
const [cli, data] = [firstReleaseCli(), mkdtempSync(join(tmpdir(), 'watchpost-'))]
const run = (...words: string[]) => execFileSync(process.execPath, [cli, ...words, '--data', data])

run('demo', '--days', '3', '--visitors', '8')
const server = await serve({ cli, data, args: ['--no-site'] })
const to = Date.now()
const [issue] = (await server.api('/projects/monitor999/issues?from=0')).issues
await server.api(`/projects/monitor999/issues/${issue.id}`, { status: 'ignored' }, 'PATCH')
writeFileSync(fixture('json'), JSON.stringify({ to, answers: await answersOf(server.api, to) }))
run('backup', fixture('backup.gz'))
await server.stop()
execFileSync('tar', ['-czf', fixture('tar.gz'), '--exclude', 'status', '-C', data, 'clickhouse'])
rmSync(data, { recursive: true })
