// Usage: npm test [-- VITEST_ARGUMENTS]. With arguments, only the build and those tests run.
import { installBrowsers } from './browsers.mjs'
import { run } from './run.mjs'

const only = process.argv.slice(2)

installBrowsers()
run(process.execPath, 'scripts/build.mjs')
if (!only.length) {
  run('npm', 'run', '--silent', 'lint')
  run('npm', 'run', '--silent', 'typecheck')
}
run('vitest', 'run', ...only)
