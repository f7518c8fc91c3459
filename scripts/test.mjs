// Usage: npm test [-- VITEST_ARGUMENTS], or npm run test:slow. With arguments, only the build and those tests run.
import { BROWSERS } from './browsers.mjs'
import { run, runTogether } from './run.mjs'

const only = process.argv.slice(2)
const script = (name) => ['npm', 'run', '--silent', name]
// Only slow tests use the other browsers, which are a large download.
const needsAll = only.some((word) => /slow|firefox|webkit|grouping|engines|tests\/(clients|issues)\/?$/.test(word))
const browsers = needsAll ? Object.keys(BROWSERS) : ['chromium']

await runTogether(
  [process.execPath, 'scripts/installBrowsers.mjs', ...browsers],
  [process.execPath, 'scripts/build.mjs'],
)
if (!only.length) await runTogether(script('lint'), script('typecheck'))
run('vitest', 'run', ...(only.length ? only : ['--project=!slow']))
