// Usage: npm run bench [-- NAME [ARGUMENTS]]. Without a name, all run in turn.
import { run } from './run.mjs'

const BENCHMARKS = ['agent', 'ingest', 'queries', 'recorder', 'soak', 'writes']
const [name, ...rest] = process.argv.slice(2)

if (name && !BENCHMARKS.includes(name)) {
  console.error(`There is no benchmark named ${name}. There are: ${BENCHMARKS.join(', ')}.`)
  process.exit(2)
}
run(process.execPath, 'scripts/build.mjs')
for (const each of name ? [name] : BENCHMARKS) run('tsx', `bench/${each}.ts`, ...rest)
