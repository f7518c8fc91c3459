import { expect, test } from 'vitest'
import later from '../sdk/entries/lazy/later.js'
import { launchAgent } from '../sdk/launch.js'
import { $, clock, go, platform, stored } from '../tests/clients/dom.js'

/** Starts the agent as a tag does. Gives a function that lets the `later` bundle arrive. */
function startWithoutLater() {
  let arrive = () => {}
  platform.load = () => new Promise((done) => (arrive = () => done({ default: later })))
  launchAgent({ project: 'monitor7', privateRoutes: ['/secret'] }, () => platform, {})
  return () => (arrive(), clock.advance(0))
}

test('a click that is made before the bundle has come is recorded with its own time, and a flush waits for it', async () => {
  const arrive = startWithoutLater()
  const happenTime = clock.now()
  $('p').click()
  await clock.advance(700)
  const flushed = stored('ELE_BEHAVIOR')
  await clock.advance(100)
  await arrive()
  expect(await flushed).toMatchObject([{ happenTime, innerText: 'Tea' }])
})

test('early clicks on the way to a private route, and on it, are not', async () => {
  const arrive = startWithoutLater()
  $('p').click()
  go('/secret')
  $('p').click()
  go('/')
  await arrive()
  expect(await stored('ELE_BEHAVIOR')).toEqual([])
})

test('a password that is revealed before the bundle has come stays masked', async () => {
  document.body.innerHTML += '<p data-wp-unmask><input type="password" value="hunter2"></p>'
  const arrive = startWithoutLater()
  $('input').type = 'text'
  await arrive()
  $('input').click()
  expect(await stored('ELE_BEHAVIOR')).toMatchObject([{ inputValue: '***' }])
})
