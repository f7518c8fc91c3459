import { gunzipSync, gzipSync } from 'node:zlib'
import { afterEach, describe, expect, test } from 'vitest'
import { captureError, flush, init, setConsent, setUser, stop } from '../entries/index.js'
import { testPlatform } from '../entries/testing.js'
import { startRecorder } from './recorder.js'

afterEach(() => {
  stop()
  sessionStorage.clear()
  history.replaceState(null, '', '/')
})

const tools = { gzip: async (text: string) => gzipSync(text), tabStorage: () => sessionStorage }

/** The real agent and the real rrweb, on a fake clock. */
async function open(replay: string, { html = '<p id="text">start</p>', ...options }: any = {}) {
  document.body.innerHTML = html
  const platform = testPlatform()
  const { clock, transport } = platform
  transport.settings = { replay: replay as any, whiteScreen: false }
  platform.bundles.recorder = (host: any) => startRecorder(host, tools)
  const load = async () => {
    init({ project: 'monitor7', platform, ...options })
    await clock.advance(0)
  }
  const start = clock.now()
  await load()

  const chunks = () => transport.records('VIDEOS_EVENT').sort((a, b) => a.happenTime - b.happenTime || a.seq! - b.seq!)
  const eventsOf = ({ logContent }: any) => {
    const bytes = Buffer.from(logContent, 'base64')
    return JSON.parse((bytes[0] === 0x1f ? gunzipSync(bytes) : bytes).toString())
  }
  const events = (): any[] => chunks().flatMap(eventsOf)
  const move = () => dispatchEvent(new Event('pointermove'))
  const show = (text: string) => (document.getElementById('text')!.textContent = text)
  return {
    ...platform,
    start,
    load,
    chunks,
    events,
    move,
    show,
    json: () => JSON.stringify(events()),
    snapshots: () => events().flatMap(({ type, timestamp }) => (type === 2 ? [timestamp - start] : [])),
    gaps: () =>
      events().flatMap(({ data, timestamp }) =>
        data.tag === 'watchpost:gap' ? [[data.payload.reason, timestamp - start]] : [],
      ),
    /** Someone is there, and the page shows the second, for this long. */
    async use(seconds: number, step = 1) {
      for (let done = 0; done < seconds; done += step) {
        move()
        show(`second ${(clock.now() - start) / 1000};`)
        await clock.advance(step * 1000)
      }
    },
  }
}

const fill = (rows: number) => (document.getElementById('text')!.innerHTML = '<i></i>'.repeat(rows))

describe('mode all', () => {
  test('begins 10 s after load and ends 10 minutes later', async () => {
    const page = await open('all')
    await page.clock.advance(9999)
    expect(page.chunks()).toEqual([])
    await page.clock.advance(1)
    expect(page.snapshots()).toEqual([10_000])

    await page.use(570, 30)
    await page.clock.advance(29_999)
    page.show('last words')
    await page.clock.advance(1)
    page.show('too late')
    await page.use(60, 30)
    expect(page.json()).toContain('last words')
    expect(page.json()).not.toContain('too late')
    expect(page.gaps()).toEqual([['away', 610_000]])
  })

  test('a failure before the 10 s are over has its lead-up, and the recording goes on from there', async () => {
    const page = await open('all')
    await page.use(4)
    expect(page.chunks()).toEqual([])
    captureError(new Error('boom'))
    await page.use(100)
    expect(page.snapshots()[0]).toBeLessThan(4000)
    expect(page.gaps()).toEqual([])
    for (const second of [3, 5, 99]) expect(page.json()).toContain(`second ${second};`)
  })

  test('a user who takes over the tab gets a replay of their own', async () => {
    const page = await open('all', { user: { userId: 'u1' } })
    await page.use(15)
    setUser({ userId: 'u2' })
    await page.use(15)
    const owners = new Set(page.chunks().map(({ videoId, sessionId, userId }) => `${userId} ${videoId} ${sessionId}`))
    expect([...owners].map((owner) => owner.split(' ')[0])).toEqual(['u1', 'u2'])
    expect(new Set([...owners].flatMap((owner) => owner.split(' '))).size).toBe(6)
    expect(page.chunks().find(({ userId }) => userId === 'u2')).toMatchObject({ seq: 0, hasSnapshot: true })
  })

  test("sends numbered, compressed chunks every five ticks, and the agent's records as often", async () => {
    const page = await open('all')
    await page.clock.advance(10_000)
    page.show('changed')
    captureError(new Error('boom'))
    await page.clock.advance(999)
    expect([page.chunks().length, page.transport.records('JS_ERROR').length]).toEqual([1, 0])
    await page.clock.advance(1)
    expect(page.transport.records('JS_ERROR')).toHaveLength(1)
    expect(page.chunks()).toMatchObject([
      { seq: 0, hasSnapshot: true, happenTime: page.start + 10_000, logContent: expect.stringMatching(/^H4sI/) },
      { seq: 1, hasSnapshot: false },
    ])
  })

  test('loses nothing and keeps its order while uploads fail', async () => {
    const page = await open('all')
    await page.use(12)
    page.transport.fail(503)
    await page.use(20)
    page.transport.heal()
    await page.clock.advance(50_000)
    expect(page.chunks().map(({ seq }) => seq)).toEqual([...page.chunks().keys()])
    for (let second = 10; second < 32; second++) expect(page.json()).toContain(`second ${second};`)
  })

  test('after a reload, the same replay goes on at once; another tab begins its own', async () => {
    const page = await open('all')
    await page.use(12)
    expect(sessionStorage).toHaveLength(0)
    page.show('just before leaving')
    await page.clock.advance(0)
    dispatchEvent(new Event('pagehide'))
    stop()
    await page.load()
    await page.use(2)
    expect(page.json()).toContain('just before leaving')
    expect(page.snapshots()).toEqual([10_000, 12_000])
    expect(page.chunks().map(({ seq }) => seq)).toEqual([...page.chunks().keys()])

    stop()
    await page.load()
    await page.use(11)
    expect(page.snapshots()).toEqual([10_000, 12_000, 24_000])
    expect(new Set(page.chunks().map(({ videoId }) => videoId)).size).toBe(2)
  })

  test('a chunk that the collector refuses is followed by a marked gap and a new snapshot', async () => {
    const page = await open('all')
    await page.use(11)
    page.transport.fail(413)
    await page.use(1)
    page.transport.heal()
    await page.use(3)
    expect(page.snapshots()).toEqual([10_000, 13_000])
  })

  test('pauses after a minute without input, however the page changes, and resumes on the next', async () => {
    const page = await open('all')
    await page.clock.advance(59_999)
    page.show('still watched')
    await page.clock.advance(1)
    page.show('nobody there')
    await page.clock.advance(30_000)
    expect(page.gaps()).toEqual([['away', 60_000]])
    expect(page.json()).toContain('still watched')
    expect(page.json()).not.toContain('nobody there')
    page.move()
    await page.clock.advance(1000)
    expect(page.snapshots()).toEqual([10_000, 90_000])
  })

  test('a tab that wakes into a new session begins a new replay with a snapshot', async () => {
    const page = await open('all')
    await page.clock.advance(25 * 60_000)
    await page.use(2)
    const [first, second] = page.chunks().filter(({ seq }) => seq === 0)
    expect(second).toMatchObject({ hasSnapshot: true, happenTime: page.start + 25 * 60_000 })
    expect(second!.videoId).not.toBe(first!.videoId)
    expect(second!.sessionId).not.toBe(first!.sessionId)
  })

  test('stops when the project switches it off, and leaves no timer once the agent stops', async () => {
    const page = await open('all', { user: { userId: 7 } })
    await page.use(12)
    page.transport.settings.replay = 'off'
    await page.clock.advance(40_000)
    await page.use(3)
    expect(page.json()).not.toContain('second 53')
    stop()
    expect(page.clock.pendingTimers()).toBe(0)
  })

  test('sends nothing more once consent is withdrawn', async () => {
    const page = await open('all')
    await page.use(11)
    page.show('unsent')
    await page.clock.advance(0)
    setConsent(false)
    await page.use(3)
    expect(page.json()).not.toContain('unsent')
    expect([...page.stored.keys()]).toEqual([])
  })
})

describe('mode onError', () => {
  test.each([30, 31, 59, 61, 95])(
    'sends nothing until a failure at %i s, and then 30 to 60 s before it',
    async (at) => {
      const page = await open('onError')
      await page.use(at)
      expect(page.chunks()).toEqual([])
      captureError(new Error('boom'))
      await page.clock.advance(0)
      const [meta, snapshot] = page.events()
      expect([meta.type, snapshot.type]).toEqual([4, 2])
      expect(page.clock.now() - snapshot.timestamp).toBeGreaterThanOrEqual(30_000)
      expect(page.clock.now() - snapshot.timestamp).toBeLessThanOrEqual(61_000)
      expect(page.events().at(-1).timestamp).toBe(page.clock.now())
    },
  )

  test('a policy’s report is no failure, whether it comes before the recorder has loaded or after', async () => {
    const violation = { disposition: 'report', effectiveDirective: 'script-src' }
    const violate = (blockedURI: string) =>
      document.dispatchEvent(
        Object.assign(new Event('securitypolicyviolation', { bubbles: true }), violation, { blockedURI }),
      )
    const page = await open('onError')
    stop()
    const loading = page.load()
    violate('https://cdn.test/early.js')
    await loading
    await page.use(5)
    violate('https://cdn.test/late.js')
    await page.use(3)
    await flush()
    expect([page.transport.records('CSP_VIOLATION').length, page.chunks()]).toEqual([2, []])
  })

  test('goes on for a minute after the failure, and then only buffers again', async () => {
    const page = await open('onError')
    await page.use(5)
    captureError(new Error('boom'))
    await page.use(70)
    await flush()
    expect(page.gaps()).toEqual([['no-failure', 65_000]])
    expect(page.json()).toContain('second 64;')
    expect(page.json()).not.toContain('second 66;')
  })
})

describe('a recording requested for one user', () => {
  const notice = () => document.querySelector('[role=status]')?.textContent

  test('reaches an open page, shows the tooltip but does not record it, and lasts 10 minutes', async () => {
    const page = await open('off', { user: { userId: 123 } })
    await page.use(20)
    expect([page.loaded, notice()]).toEqual([[], undefined])
    page.transport.switches = { videos: { videoId: 'asked', createdAt: 0 } }
    await page.use(30)
    const [begin] = page.snapshots()
    expect(notice()).toContain('Recording')
    await page.use(540, 30)
    await page.clock.advance(page.start + begin! + 599_999 - page.clock.now())
    expect(notice()).toContain('Recording')
    await page.clock.advance(1)
    expect(notice()).toBeUndefined()
    expect(page.json()).not.toContain('Recording')
  })

  test('yields to a page that forbids recording', async () => {
    const page = await open('all', { replay: false })
    page.transport.switches = { videos: { videoId: 'asked', createdAt: 0 } }
    await page.use(20)
    expect(page.chunks()).toEqual([])
  })
})

describe('the budget', () => {
  test('follows a change of 3000 nodes; one more gives a gap, and a snapshot a second later', async () => {
    const page = await open('all', { html: '<p id="text"></p>' })
    await page.clock.advance(10_000)
    fill(3000)
    await page.clock.advance(20_000)
    expect(page.gaps()).toEqual([])
    document.body.append(document.createElement('hr'))
    fill(0)
    await page.clock.advance(999)
    expect([page.gaps(), page.snapshots()]).toEqual([[['budget', 30_000]], [10_000]])
    await page.clock.advance(1)
    expect(page.snapshots()).toEqual([10_000, 31_000])
  })

  test('while redraws go on, takes no snapshot until it has waited 8 s at a stretch', async () => {
    const page = await open('all')
    await page.clock.advance(10_000)
    const table = document.createElement('div')
    table.innerHTML = '<i></i>'.repeat(1600)
    for (let step = 0; step < 22; step++) {
      document.body.append(table)
      table.remove()
      await page.clock.advance(700)
    }
    // Waits of 1, 2 and 4 s are each cut short by a redraw in their last second, the third at 15.6 s.
    expect(page.snapshots()).toEqual([10_000, 23_600])
  })

  test('takes no notice of changes inside a blocked element', async () => {
    const page = await open('all', { html: '<p id="text" data-wp-block></p>' })
    await page.clock.advance(10_000)
    fill(4000)
    await page.clock.advance(2000)
    expect(page.gaps()).toEqual([])
  })

  test('backs off from a few changes that are very large', async () => {
    const page = await open('all')
    await page.clock.advance(10_000)
    for (const letter of 'abcd') {
      page.show(letter.repeat(1_000_000))
      await page.clock.advance(0)
    }
    await page.clock.advance(1000)
    expect(page.gaps()).toEqual([['budget', 10_000]])
    expect(JSON.stringify(page.events().filter(({ type }) => type === 3))).not.toContain('dddd')
  })

  test('backs off from a few changes that are very slow', async () => {
    const page = await open('all')
    await page.clock.advance(10_000)
    const { elapsed } = page.clock
    let spent = 0
    page.clock.elapsed = () => elapsed() + spent
    const slow = Object.assign(document.createElement('b'), { textContent: 'slow' })
    const { attributes } = slow
    Object.defineProperty(slow, 'attributes', { get: () => ((spent = 300), attributes) })
    document.body.append(slow)
    await page.clock.advance(0)
    await page.clock.advance(1)
    expect(page.gaps()).toEqual([['budget', 10_000]])
  })
})

describe('private routes', () => {
  const html = '<h1>Header</h1><a href="/report" id="link">Report</a><p id="text">start</p>'

  test('leave out the page, the click that led there, and what is still on screen after it', async () => {
    const page = await open('all', { html, privateRoutes: ['/report'] })
    await page.use(15)
    document.querySelector('h1')!.dispatchEvent(new MouseEvent('click', { bubbles: true }))
    await page.clock.advance(1999)
    history.pushState(null, '', '/report')
    page.show('my manager steals')
    await page.clock.advance(5000)
    history.pushState(null, '', '/thanks')
    await page.clock.advance(5000)
    page.show('Thank you')
    await page.clock.advance(3000)

    expect(page.events().filter(({ data }) => data.source === 2)).toEqual([])
    expect(page.gaps().map(([reason]) => reason)).toEqual(['away'])
    const after = JSON.stringify(page.events().filter(({ timestamp }) => timestamp > page.start + 17_000))
    expect(after).toMatch(/Header.*\*\* \*{7} \*{6}.*Thank you/)
    expect(page.json()).not.toContain('steals')
    expect(page.chunks().map(({ completeUrl }) => completeUrl)).not.toContainEqual(expect.stringContaining('report'))
  })

  test('leave out focus on a link to one, however long before, and keep other clicks', async () => {
    const page = await open('all', { html, privateRoutes: ['/report'] })
    await page.use(11)
    document.getElementById('link')!.focus()
    document.querySelector('h1')!.dispatchEvent(new MouseEvent('click', { bubbles: true }))
    await page.use(4)
    expect(page.events().flatMap(({ data }) => (data.source === 2 ? [data.type] : []))).toEqual([2])
  })

  test('mask what a visit that began on one still shows', async () => {
    history.replaceState(null, '', '/report')
    const page = await open('all', { html: '<p id="text">my manager steals</p>', privateRoutes: ['/report'] })
    await page.clock.advance(20_000)
    history.pushState(null, '', '/thanks')
    await page.clock.advance(15_000)
    expect(page.snapshots()).toHaveLength(1)
    expect(page.json()).not.toContain('steals')
  })
})

describe('sealed routes', () => {
  const html = '<a href="/honest" id="link">Report</a><p id="text">start</p>'
  const enter = () => history.pushState(null, '', '/honest')

  async function ending(leave: (page: Awaited<ReturnType<typeof open>>) => void, wasMoving: boolean) {
    history.replaceState(null, '', '/')
    const page = await open('all', { html, sealedRoutes: ['/honest'] })
    await page.use(12)
    await page.clock.advance(3000)
    page.show('the banner moved on')
    await page.clock.advance(500)
    if (wasMoving) page.move()
    page.show('a menu opened')
    await page.clock.advance(500)
    leave(page)
    await page.use(5)
    stop()
    sessionStorage.clear()
    return JSON.stringify(page.events(), (name, value) => (/^id$|Id$/.test(name) ? undefined : value))
  }

  test('a recording that ends at one is that of a closed tab, without the last moves of either', async () => {
    const reporter = await ending(
      () => (document.getElementById('link')!.dispatchEvent(new Event('click')), enter()),
      true,
    )
    expect(reporter).toBe(await ending(() => dispatchEvent(new Event('pagehide')), true))
    expect(reporter).toContain('the banner moved on')
    expect(reporter).not.toContain('a menu opened')
  })

  test('what a page drew just before it went to one unasked is left out', async () => {
    const recorded = await ending(enter, false)
    expect(recorded).toContain('second 11;')
    expect(recorded).not.toMatch(/banner|menu/)
  })
})

describe('masking', () => {
  const type = (id: string, value: string) => {
    const field = document.getElementById(id) as HTMLInputElement
    field.value = value
    field.dispatchEvent(new Event('input', { bubbles: true }))
  }

  const FIELDS = `
    <input id="name" value="SECRET-name"><textarea>SECRET-note</textarea>
    <select><option value="SECRET-value" selected>SECRET-option</option></select>
    <div contenteditable>SECRET-draft</div><input type="submit" value="Pay now">
    <div data-wp-unmask>
      <input id="open" value="open-value"><input type="hidden" value="SECRET-hidden">
      <input id="pin1" type="password" value="SECRET-password"><input autocomplete="cc-number" value="SECRET-card">
    </div>`
  const LABELS = `
    <div data-wp-mask title="SECRET-title" data-owner="SECRET-data">
      SECRET-text <img alt="SECRET-alt" src="/SECRET.png"><input placeholder="SECRET-placeholder">
      <a href="/people/SECRET" aria-label="SECRET-label">x</a><b data-wp-unmask>open-text</b>
    </div>
    <button aria-label="Call SECRET"><span data-wp-mask>SECRET</span></button>
    <a href="mailto:SECRET@example.com">SECRET@example.com</a><a href="/go?token=SECRET&amp;tab=2">open-link</a>
    <div data-wp-block title="SECRET-blocked">SECRET-inside</div><meta name="csrf" content="SECRET">`

  test.each(['in the snapshot', 'added later'])('hides values, labels and addresses %s', async (when) => {
    history.replaceState(null, '', '/?password=SECRET')
    const page = await open('all', { html: when === 'added later' ? '' : FIELDS + LABELS })
    await page.clock.advance(10_000)
    if (when === 'added later') document.body.innerHTML = FIELDS + LABELS
    await page.clock.advance(1000)
    expect(page.json()).not.toContain('SECRET')
    for (const shown of ['open-value', 'open-text', 'open-link', 'tab=2', 'Pay now'])
      expect(page.json()).toContain(shown)
  })

  test('hides later changes too, and a password that a button has revealed', async () => {
    const page = await open('all', { html: FIELDS + LABELS })
    await page.clock.advance(10_000)
    document.getElementById('pin1')!.setAttribute('type', 'text')
    await page.clock.advance(0)
    type('pin1', 'SECRET-typed')
    type('name', 'SECRET-typed')
    type('open', 'open-typed')
    document.getElementById('pin1')!.setAttribute('value', 'SECRET-attribute')
    const masked = document.querySelector('[data-wp-mask]')!
    masked.setAttribute('title', 'SECRET-again')
    masked.firstChild!.nodeValue = 'SECRET-changed'
    await page.clock.advance(1000)
    for (const marked of [masked, document.querySelector('[data-wp-block]')!]) {
      marked.appendChild(document.createElement('div')).attachShadow({ mode: 'open' }).innerHTML = '<p>SECRET</p>SECRET'
    }
    await page.clock.advance(1000)
    expect(page.json()).not.toContain('SECRET')
    expect(page.json()).toContain('open-typed')
  })
})
