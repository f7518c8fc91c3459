import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { findBrowser, whereToGet } from '../../scripts/browsers.mjs'
import { listen } from './http.js'

const OFFLINE = {
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'app.update.enabled': false,
  'app.normandy.enabled': false,
  'browser.safebrowsing.malware.enabled': false,
  'browser.safebrowsing.phishing.enabled': false,
  'browser.region.update.enabled': false,
  'browser.newtabpage.enabled': false,
  'browser.aboutwelcome.enabled': false,
  'browser.preonboarding.enabled': false,
  'browser.shell.checkDefaultBrowser': false,
  'browser.startup.homepage_override.mstone': 'ignore',
  'datareporting.policy.dataSubmissionEnabled': false,
  'datareporting.healthreport.uploadEnabled': false,
  'toolkit.telemetry.enabled': false,
  'extensions.update.enabled': false,
  'dom.push.connection.enabled': false,
  'media.gmp-manager.updateEnabled': false,
}

/** Opens a loopback page in headless Firefox, which Playwright cannot drive. Gives a function that closes it. */
export async function openInFirefox(url: string): Promise<() => Promise<void>> {
  const path = findBrowser('firefox')
  if (!path) throw new Error(whereToGet('firefox'))
  // Whatever else it tries to fetch ends here. Loopback addresses never use a proxy.
  const deadEnd = await listen((_request, reply) => reply.writeHead(403).end())
  const port = Number(new URL(deadEnd.origin).port)
  const proxy = {
    type: 1,
    http: '127.0.0.1',
    http_port: port,
    ssl: '127.0.0.1',
    ssl_port: port,
    failover_direct: false,
    allow_bypass: false,
  }
  const prefs = [
    ...Object.entries(OFFLINE),
    ...Object.entries(proxy).map(([name, value]) => [`network.proxy.${name}`, value]),
  ]
  const profile = mkdtempSync(join(tmpdir(), 'watchpost-firefox-'))
  writeFileSync(
    join(profile, 'user.js'),
    prefs.map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`).join(''),
  )

  const child = spawn(path, ['--headless', '--no-remote', '--profile', profile, url], {
    stdio: 'ignore',
    detached: true,
    env: { ...process.env, HOME: profile, MOZ_CRASHREPORTER_DISABLE: '1' },
  })
  const exited = once(child, 'exit')
  return async () => {
    if (child.exitCode === null) process.kill(-child.pid!, 'SIGKILL')
    await exited
    deadEnd.stop()
    rmSync(profile, { recursive: true, force: true, maxRetries: 10 })
  }
}
