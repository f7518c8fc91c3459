import { expect, test } from 'vitest'
import { listen } from '../../../tests/support/http.js'
import { openRemote } from './remote.js'

test.each([
  ['p%40ss', 'p@ss'],
  ['100%sure', '100%sure'],
])('the password %s in an address is sent as %s', async (typed, sent) => {
  let authorization = ''
  const server = await listen((request, response) => {
    authorization = request.headers.authorization ?? ''
    response.end('1\n')
  })
  const driver = await openRemote(server.origin.replace('//', `//ops:${typed}@`))
  await driver.close()
  server.stop()
  expect(authorization).toBe(`Basic ${btoa(`ops:${sent}`)}`)
})
