import fc from 'fast-check'
import { expect, test } from 'vitest'
import { username } from '../admin/accountInput.js'
import { needsUserinfo, personOf, refusalOf, usernameOf, type Claims, type Rules } from './claims.js'

const ID = { iss: 'https://id.example.com', sub: '7' }
const OPEN: Rules = { groupsClaim: 'groups', trustEmail: false }
const DOMAINS: Rules = { ...OPEN, domains: ['example.com', 'kite.test', 'xn--fsqu00a.cn'] }
const GROUPS: Rules = { ...OPEN, groups: ['web', 'Site Ops'] }
const email = 'a@example.com'

const verdict = (rules: Rules, token: Claims, userinfo?: Claims) =>
  refusalOf(rules, personOf(rules, { ...ID, ...token }, userinfo))?.reason ?? 'in'

test.each([
  ['a@example.com', 'in'],
  ['A@EXAMPLE.Com', 'in'],
  ['a@例子.cn', 'in'],
  ['a@xn--fsqu00a.cn', 'in'],
  ['a@mail.example.com', 'domain'],
  ['a@notexample.com', 'domain'],
  ['a@example.com.other.test', 'domain'],
  ['a@example.com@other.test', 'domain'],
  ['a@other.test@example.com', 'domain'],
  ['a@\u212Aite.test', 'domain'],
  ['example.com', 'domain'],
])('the verified address %s: %s', (address, expected) => {
  expect(verdict(DOMAINS, { email: address, email_verified: true })).toBe(expected)
})

test.each([
  [{ email, email_verified: 'true' }, 'in', 'in'],
  [{ email, xms_edov: true }, 'in', 'in'],
  [{ email }, 'unverified', 'in'],
  [{ email, email_verified: false }, 'unverified', 'unverified'],
  [{ email, email_verified: 'false' }, 'unverified', 'unverified'],
  [{ email, xms_edov: false }, 'unverified', 'unverified'],
  [{ preferred_username: email, email_verified: true }, 'unverified', 'unverified'],
])('%j is %s, and %s when addresses are trusted', (claims, ...expected) => {
  expect([verdict(DOMAINS, claims), verdict({ ...DOMAINS, trustEmail: true }, claims)]).toEqual(expected)
})

test('userinfo fills in for the token, but cannot vouch for another address', () => {
  expect(verdict(DOMAINS, {}, { email, email_verified: true })).toBe('in')
  expect(verdict(DOMAINS, { email }, { email, email_verified: true })).toBe('in')
  expect(verdict(DOMAINS, { email }, { email: 'a@other.test', email_verified: true })).toBe('unverified')
  expect(verdict(DOMAINS, { email_verified: true }, { email })).toBe('unverified')
  expect(verdict(GROUPS, {}, { groups: ['web'] })).toBe('in')
})

test('userinfo is asked for only what the token lacks', () => {
  const asks = (rules: Rules, token: Claims) => needsUserinfo(rules, personOf(rules, { ...ID, ...token }))
  expect([asks(OPEN, {}), asks(DOMAINS, { email }), asks(GROUPS, { email })]).toEqual([true, true, true])
  expect([asks({ ...DOMAINS, trustEmail: true }, { email }), asks(GROUPS, { email, groups: [] })]).toEqual([
    false,
    false,
  ])
})

test("a Google account at the domain must be one of the organisation's", () => {
  const token = { iss: 'https://accounts.google.com', email, email_verified: true }
  expect([verdict(DOMAINS, token), verdict(DOMAINS, { ...token, hd: 'example.com' })]).toEqual(['domain', 'in'])
})

test.each([
  [['sales', 'web'], 'in'],
  ['Site Ops', 'in'],
  ['sales, web', 'in'],
  ['not web', 'group'],
  ['webmasters', 'group'],
  [['Web'], 'group'],
  [[], 'group'],
  [undefined, 'group'],
])('the groups %j: %s', (groups, expected) => {
  expect(verdict(GROUPS, { groups })).toBe(expected)
})

test('the groups claim may be an address or a path', () => {
  const address = 'https://example.com/roles'
  expect(verdict({ ...GROUPS, groupsClaim: address }, { [address]: ['web'] })).toBe('in')
  expect(verdict({ ...GROUPS, groupsClaim: 'realm_access.roles' }, { realm_access: { roles: ['web'] } })).toBe('in')
  expect(verdict({ ...GROUPS, groupsClaim: 'roles' }, { groups: ['web'] })).toBe('group')
})

test('with domains and groups, both must be met', () => {
  const both = { ...DOMAINS, ...GROUPS }
  const token = { email, email_verified: true, groups: ['web'] }
  const tokens = [token, { ...token, groups: [] }, { ...token, email: 'a@other.test' }]
  expect(tokens.map((each) => verdict(both, each))).toEqual(['in', 'group', 'domain'])
})

test('an account is named by a verified address, or else by a name that fits', () => {
  const nameOf = (token: Claims) => usernameOf(personOf(OPEN, { ...ID, ...token }))
  expect(nameOf({ email, email_verified: true, preferred_username: 'Handle' })).toBe(email)
  expect(nameOf({ email, preferred_username: 'Handle' })).toBe('handle')
  expect(nameOf({ email, preferred_username: 'token:server' })).toBe(email)
  expect(nameOf({ preferred_username: '<b>' })).toMatch(/^sso-\w{12}$/)
})

test('claims of any shape admit nobody by accident, and still give a valid name', () => {
  const names = ['email', 'email_verified', 'preferred_username', 'groups', 'realm']
  const claims = fc.dictionary(fc.constantFrom(...names), fc.jsonValue())
  const property = fc.property(claims, claims, (token, userinfo) => {
    for (const rules of [DOMAINS, GROUPS, { ...GROUPS, groupsClaim: 'realm.a.b' }])
      expect(verdict(rules, token, userinfo)).not.toBe('in')
    const name = usernameOf(personOf(OPEN, { ...token, ...ID }, userinfo))
    expect(username.parse(name)).toBe(name)
  })
  fc.assert(property, { seed: 15, numRuns: 300 })
})
