import { Command } from 'commander'
import { afterEach, expect, test, vi } from 'vitest'
import { ssoSettings, withSsoOptions } from './ssoOptions.js'

const GIVEN = { ISSUER: 'https://id.example.com/tenant/', CLIENT_ID: 'watchpost', DOMAINS: 'example.com' }

function settingsFrom(variables: Record<string, string>, secret = 'secret') {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(`WATCHPOST_OIDC_${name}`, value)
  const command = withSsoOptions(new Command().exitOverride().configureOutput({ writeErr() {} }))
  return ssoSettings(command.parse([], { from: 'user' }).opts(), secret)
}

afterEach(() => void vi.unstubAllEnvs())

test('it is off when nothing is given, or only empty variables', () => {
  expect(settingsFrom({ ISSUER: '', ROLE: ' ' }, '')).toBeUndefined()
})

test('new accounts are viewers of all projects, and the issuer keeps its last slash', () => {
  const settings = settingsFrom(GIVEN)
  expect(settings).toMatchObject({ issuer: GIVEN.ISSUER, role: 'viewer', projects: undefined, trustEmail: false })
})

test('what people type is read as they meant it', () => {
  const typed = {
    DOMAINS: ' @Example.COM，ｅｘａｍｐｌｅ.org 例子。cn,',
    GROUPS: 'Site Ops， 研发（前端）',
    ROLE: ' Member ',
    PROJECTS: 'shop, blog shop',
    SCOPES: 'groups, roles',
    TRUST_EMAIL: 'YES',
  }
  expect(settingsFrom({ ...GIVEN, ...typed })).toMatchObject({
    domains: ['example.com', 'example.org', 'xn--fsqu00a.cn'],
    groups: ['Site Ops', '研发（前端）'],
    role: 'member',
    projects: ['blog', 'shop'],
    scopes: ['groups', 'roles'],
    trustEmail: true,
  })
})

test('everyone is admitted only when the operator says so', () => {
  expect(settingsFrom({ ...GIVEN, DOMAINS: 'Any' })).toMatchObject({ domains: undefined, groups: undefined })
  expect(() => settingsFrom({ ...GIVEN, DOMAINS: '' })).toThrow('needs --oidc-domains or --oidc-groups')
})

test.each(['http://localhost:8080/', 'http://127.0.0.1/', 'http://[::1]:9/'])('%s needs no TLS', (ISSUER) => {
  expect(settingsFrom({ ...GIVEN, ISSUER })?.issuer).toBe(ISSUER)
})

test.each([
  [{ ISSUER: '' }, 'also needs --oidc-issuer.'],
  [{ CLIENT_ID: '' }, 'also needs --oidc-client-id.'],
  [{ ISSUER: 'http://id.example.com' }, 'Give an https:// address'],
  [{ ISSUER: 'http://127.0.0.1.example.com' }, 'Give an https:// address'],
  [{ ISSUER: 'id.example.com' }, 'begins with http'],
  [{ ISSUER: 'https://id.example.com/?tenant=1' }, 'without a password'],
  [{ DOMAINS: '*.example.com' }, '"*.example.com" is no domain'],
  [{ DOMAINS: 'example.com, any' }, '"any" is no domain'],
  [{ DOMAINS: 'a@example.com' }, 'is no domain'],
  [{ GROUPS: ' , ' }, 'Give at least one'],
  [{ PROJECTS: ',' }, 'Give at least one'],
  [{ ROLE: 'Compliance' }, 'one person at a time'],
  [{ ROLE: 'upload' }, 'Give one of viewer, member, admin.'],
  [{ TRUST_EMAIL: 'maybe' }, 'Give yes or no'],
])('%j is refused', (change, message) => {
  expect(() => settingsFrom({ ...GIVEN, ...change })).toThrow(message)
})

test('the secret is needed, and is not enough', () => {
  expect(() => settingsFrom({})).toThrow('also needs --oidc-issuer and --oidc-client-id.')
  expect(() => settingsFrom(GIVEN, '')).toThrow('also needs WATCHPOST_OIDC_CLIENT_SECRET.')
})
