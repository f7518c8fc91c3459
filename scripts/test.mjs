// Usage: npm test [-- VITEST_ARGUMENTS]. With arguments, only the build and those tests run.
import { run, runTogether } from './run.mjs'

const only = process.argv.slice(2)
const script = (name) => ['npm', 'run', '--silent', name]

await runTogether([process.execPath, 'scripts/installBrowsers.mjs'], [process.execPath, 'scripts/build.mjs'])
if (!only.length) await runTogether(script('lint'), script('typecheck'))
run('vitest', 'run', ...only)
