import { readdirSync } from 'node:fs'
import js from '@eslint/js'
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript'
import importX from 'eslint-plugin-import-x'
import reactHooks from 'eslint-plugin-react-hooks'
import globals from 'globals'
import tseslint from 'typescript-eslint'

const TESTS = ['**/*.test.{ts,tsx}', 'tests/**', 'bench/**']
const CLIENT_ENTRIES = ['sdk/entries', 'tracker/entries']

/** What each folder may import from the others. */
const BORDERS = {
  protocol: [],
  core: ['protocol'],
  sdk: ['core', 'protocol'],
  tracker: ['core', 'protocol'],
  plugin: ['protocol'],
  server: ['protocol', 'plugin/command.ts'],
  dashboard: ['protocol', ...CLIENT_ENTRIES],
  site: ['protocol', ...CLIENT_ENTRIES],
}

const borders = Object.entries(BORDERS).flatMap(([folder, allowed]) =>
  [...Object.keys(BORDERS), 'tests', 'bench']
    .filter((other) => other !== folder && !allowed.includes(other))
    .map((other) => ({
      target: folder,
      from: other,
      except: allowed.filter((path) => path.startsWith(`${other}/`)).map((path) => path.slice(other.length + 1)),
      message: `${folder}/ may import: ${allowed.join(', ') || 'nothing'}.`,
    })),
)

/** Inside `server/`, a floor imports only those before it. */
const FLOORS = ['platform', 'records', 'query', 'ingest', 'features', 'website', 'cli']

/** Which other features each may use. It can name only those before it, so there is no cycle. */
const FEATURE_USES = {
  admin: ['sentry'],
  records: ['admin'],
  openapi: ['admin'],
  sso: ['admin'],
  operations: ['admin'],
  heatmaps: ['admin'],
  people: ['admin'],
  replay: ['admin', 'people'],
  debug: ['people'],
  webfunny: ['debug'],
  issues: ['admin', 'heatmaps', 'people', 'sourcemaps'],
  monitoring: ['sourcemaps'],
  analytics: ['heatmaps', 'issues'],
  explore: ['heatmaps', 'issues'],
  mcp: ['admin', 'explore', 'issues'],
  alerts: ['analytics', 'explore', 'issues'],
  boards: ['admin', 'alerts', 'analytics', 'explore', 'issues'],
}

const inside = (folder) => readdirSync(new URL(folder, import.meta.url), { withFileTypes: true })
const foldersIn = (folder) => inside(folder).flatMap((entry) => (entry.isDirectory() ? entry.name : []))

/** The files at the top of `server/` put the floors together, and only commands use them. */
const ASSEMBLY = inside('server').flatMap(({ name }) => (name.endsWith('.ts') ? name : []))

const floors = FLOORS.slice(0, -1).map((floor, index) => ({
  target: `server/${floor}`,
  from: [...FLOORS.slice(index + 1), ...ASSEMBLY].map((later) => `server/${later}`),
  message: `server/${floor}/ may import only the floors before it: ${FLOORS.join(', ')}.`,
}))

const features = foldersIn('server/features').map((name) => {
  const listed = Object.keys(FEATURE_USES)
  const uses = (FEATURE_USES[name] ?? []).filter((used) => listed.indexOf(used) < listed.indexOf(name))
  return {
    target: `server/features/${name}`,
    from: 'server/features',
    except: [name, ...uses, 'host.ts'],
    message: 'FEATURE_USES in eslint.config.mjs says which features this one may use.',
  }
})

const screens = foldersIn('dashboard/screens').map((name) => ({
  target: `dashboard/screens/${name}`,
  from: 'dashboard/screens',
  except: [name],
  message: 'Screens do not import each other. What they share belongs in dashboard/kit/.',
}))

const kit = { target: 'dashboard/kit', from: ['dashboard/screens', 'dashboard/shell'] }

const zones = [...borders, ...floors, ...features, ...screens, kit]

const INJECTED = 'Only entry files touch the real clock, random source, storage and network.'
const REAL_GLOBALS = ['setTimeout', 'setInterval', 'localStorage', 'sessionStorage', 'fetch', 'crypto']

const UNDER_BASE =
  'The server may be under a path. Start from basePathOf, dashboard/kit/addresses.ts or site/src/routing/base.ts.'
const FROM_ROOT = ':matches(Literal[value=/^\\u002F/], TemplateLiteral[quasis.0.value.raw=/^\\u002F/])'
const ROOT_ADDRESSES = [
  `JSXAttribute[name.name=/^(href|src|action)$/] > ${FROM_ROOT}`,
  `JSXAttribute[name.name=/^(href|src|action)$/] > JSXExpressionContainer > ${FROM_ROOT}`,
  `CallExpression:matches([callee.name='fetch'], [callee.property.name='redirect']) > ${FROM_ROOT}`,
  `CallExpression[callee.object.name=/^(location|window)$/] > ${FROM_ROOT}`,
  `CallExpression[callee.property.name=/^(set|clear)Cookie$/] Property[key.name='path'] > ${FROM_ROOT}`,
  "MemberExpression[property.name='BASE_URL']",
]

export default tseslint.config(
  { ignores: ['dist', 'data', 'coverage', 'tests/**/fixtures'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      eqeqeq: ['error', 'smart'],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: TESTS,
    plugins: { 'import-x': importX },
    settings: {
      'import-x/resolver-next': [createTypeScriptImportResolver()],
      'import-x/extensions': ['.ts', '.tsx'],
      'import-x/parsers': { '@typescript-eslint/parser': ['.ts', '.tsx'] },
    },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      'no-restricted-syntax': [
        'error',
        { selector: 'SwitchCase[test=null]', message: 'List every case, so that the compiler notices a new one.' },
        ...ROOT_ADDRESSES.map((selector) => ({ selector, message: UNDER_BASE })),
      ],
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      'import-x/no-restricted-paths': ['error', { zones }],
    },
  },
  {
    files: ['{dashboard,site}/**/*.{ts,tsx}'],
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  {
    files: ['{core,sdk,tracker}/**/*.{ts,tsx}'],
    ignores: [...TESTS, '*/entries/**'],
    rules: {
      'no-restricted-globals': ['error', ...REAL_GLOBALS.map((name) => ({ name, message: INJECTED }))],
      'no-restricted-properties': [
        'error',
        { object: 'Date', property: 'now', message: INJECTED },
        { object: 'Math', property: 'random', message: INJECTED },
      ],
    },
  },
  { files: TESTS, rules: { '@typescript-eslint/no-explicit-any': 'off' } },
)
