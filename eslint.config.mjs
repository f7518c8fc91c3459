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
  server: ['protocol'],
  dashboard: ['protocol', ...CLIENT_ENTRIES],
  site: ['protocol', ...CLIENT_ENTRIES],
}

const zones = Object.entries(BORDERS).flatMap(([folder, allowed]) =>
  [...Object.keys(BORDERS), 'tests', 'bench']
    .filter((other) => other !== folder && !allowed.includes(other))
    .map((other) => ({
      target: folder,
      from: other,
      except: allowed.filter((path) => path.startsWith(`${other}/`)).map((path) => path.slice(other.length + 1)),
      message: `${folder}/ may import: ${allowed.join(', ') || 'nothing'}.`,
    })),
)

const INJECTED = 'Only entry files touch the real clock, random source, storage and network.'
const REAL_GLOBALS = ['setTimeout', 'setInterval', 'localStorage', 'sessionStorage', 'fetch', 'crypto']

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
