import { CLICK_HOLD_MS, type ClientName } from '../protocol/clients.js'
import type { ClientRecord, RecordDraft, RecordStamp } from '../protocol/records.js'
import { WIRE_VERSION, type ClientHints } from '../protocol/wire.js'
import { sendBeacon } from './beacons.js'
import { pageContext } from './context.js'
import { ofDocument } from './dom.js'
import { encodeBatch } from './encode.js'
import { attempt, explain, notify, type Listeners } from './guard.js'
import { watchWaysIn } from './hold.js'
import { newId } from './ids.js'
import { stringify } from './json.js'
import { startLink, type Link } from './link.js'
import { joined } from './lists.js'
import type { ClientOptions, Resolved } from './options.js'
import { startPage, type Page, type View } from './page.js'
import type { Clock, Stop } from './platform.js'
import { startQueue, type Carrier, type Queue, type QueueOptions } from './queue.js'
import { registry } from './registry.js'
import { createLifetime, type Lifetime } from './lifetime.js'
import { createStore, type Store } from './store.js'

export type Draft = RecordDraft & Partial<RecordStamp>

/** What differs between the agent and the tracker. */
export interface Dialect extends QueueOptions {
  name: ClientName
  initPath: string
  uploadPath: string
  idField: 'webMonitorId' | 'projectId'
  /** Asked when a record is made and again when it is sent, since settings may arrive in between. It may trim it. */
  admits?(record: ClientRecord): boolean
  /** Gives the record as it is to be queued, or nothing to drop it. */
  finish(record: ClientRecord): ClientRecord | undefined
  /** Sees the data of each reply to initCf or an upload, if it has any. */
  onReply?(data: unknown): void
}

/** What a collector or a lazy bundle is handed. It lasts until the client stops or consent is withdrawn. */
export interface Client extends Lifetime {
  clock: Clock
  store: Store
  page: Page
  link: Link
  queue: Queue
  /** Stamps and queues a record for a view, by default the current one, unless nothing may be collected there. */
  emit(draft: Draft, view?: View, queue?: Queue): void
  /** Emits a little later, unless it turns out to be the way to a private route. */
  hold(draft: Draft): void
  /** Emits what the page asks for. From a click handler it is held, since it would give the click away too. */
  emitForPage(draft: Draft): void
  /** For other things that a press causes: what it returns tells later whether they may be reported. */
  notePointer(): () => boolean
  /** Runs `work` once: after `ms`, at a flush or page exit, or when the result is called. */
  defer(ms: number, work: () => void): () => void
  /** Called at once with the current view and then with each new one, private ones too. */
  onView(listener: (view: View) => void): Stop
  /** Called for last records: with the event when the page is hidden or left, and without on `flush` or `stop`. */
  onExit(listener: (event?: Event) => void): Stop
  /** Another durable queue to the same endpoint, for `emit`. It is flushed, saved and cleared along with the first. */
  addQueue(options: QueueOptions): Queue
  flush(): Promise<unknown>
  /** Stops. With `silently`, nothing more is recorded, saved or sent. */
  end(silently?: boolean): void
}

interface HintingNavigator {
  userAgentData?: { getHighEntropyValues(names: (keyof ClientHints)[]): Promise<ClientHints> }
}

export function startClient(options: Resolved<ClientOptions>, dialect: Dialect): Client {
  const { project, collector, platform } = options
  const { clock, transport } = platform
  const lifetime = createLifetime(clock)
  const store = createStore(options)
  const page = (registry<Page>()[project] ||= startPage(options))
  const exitListeners: Listeners<Event | undefined> = new Set()
  const queues: Queue[] = []
  const idPrefix = newId(platform)
  let serial = 0
  let hints: ClientHints | undefined
  attempt(() =>
    (navigator as HintingNavigator).userAgentData
      ?.getHighEntropyValues(['model', 'platformVersion'])
      .then(({ model, platformVersion }) => (hints = { model, platformVersion }), explain),
  )

  const callInit = async () => {
    const { customerKey } = page.view().common
    const body = stringify({ wp: WIRE_VERSION, [dialect.idField]: project, ...page.user(), customerKey })
    return page.isPrivate() || !lifetime.isLive() ? { status: 0 } : transport.post(collector + dialect.initPath, body)
  }
  const link = startLink(options, lifetime, store, `${dialect.name}Config`, callInit, dialect.onReply)
  const sealedRoutes = joined(options.sealedRoutes)
  lifetime.join(page.members, () => joined(options.privateRoutes, link.config()?.privateRoutes, sealedRoutes))
  // A page that an older copy of the clients began lacks these members. It takes sealed routes for private ones.
  const never = () => false
  Object.assign(page, { sealListeners: new Set(), sealedRoutes: [], isSealed: never, isUnseen: never }, { ...page })
  page.sealedRoutes.push(...sealedRoutes)
  const notePointer = watchWaysIn(lifetime, page, clock)

  const admits = (record: ClientRecord & { referrer?: string }) => {
    if (record.referrer && page.isPrivate(record.referrer)) record.referrer = ''
    return !link.isPaused() && !page.isPrivate(record.completeUrl) && dialect.admits?.(record) !== false
  }

  const encode = (records: ClientRecord[], resent: boolean, signature?: string) => {
    // A record that cannot be read is left out, or it would hold up all the others for a week.
    const admitted = records.filter((record) => attempt(() => admits(record)))
    const head = { webMonitorId: project, sentAt: clock.now(), resent, signature, hints }
    return admitted.length ? encodeBatch(head, admitted) : undefined
  }

  const carrier: Carrier = {
    async upload(records, resent) {
      const reply = await link.send(dialect.uploadPath, () => encode(records, resent))
      dialect.onReply?.(reply.data)
      return reply
    },
    beacon(records, resent) {
      const signature = link.signature()
      // A beacon cannot leave out its Referer header.
      const body = signature && !page.isPrivate() && encode(records, resent, signature)
      return !!body && sendBeacon(platform, collector + dialect.uploadPath, body)
    },
  }

  const addQueue: Client['addQueue'] = (queueOptions) => {
    const added = startQueue(platform, lifetime, store, queueOptions, carrier)
    queues.push(added)
    return added
  }
  const queue = addQueue(dialect)

  const emit: Client['emit'] = (draft, view = page.view(), target = queue) => {
    const { tags, pageNames } = pageContext()
    const record = {
      id: idPrefix + serial++,
      happenTime: clock.now(),
      projectVersion: options.version,
      env: options.env,
      tags,
      pageName: pageNames[view.route],
      ...page.user(view),
      ...view.common,
      ...draft,
    } as ClientRecord
    if (!lifetime.isLive() || page.isPrivate(view.href) || !admits(record)) return
    const final = dialect.finish(record)
    if (final) target.add(final)
  }

  const defer: Client['defer'] = (ms, work) => {
    const run = () => {
      cancel()
      if (exitListeners.delete(run)) work()
    }
    const cancel = lifetime.after(ms, run)
    exitListeners.add(run)
    return run
  }

  const hold: Client['hold'] = (draft) => {
    const view = page.view()
    const happenTime = clock.now()
    const mayBeTold = notePointer()
    defer(CLICK_HOLD_MS, () => mayBeTold() && emit({ happenTime, ...draft }, view))
  }

  const gather = (event?: Event) => {
    page.view()
    notify(exitListeners, event)
  }

  const exit = (event?: Event) => {
    gather(event)
    queues.forEach((each) => each.exit())
  }

  const onView: Client['onView'] = (listener) => {
    listener(page.view())
    return lifetime.join(page.viewListeners, listener)
  }

  const end: Client['end'] = (silently) => {
    if (!silently && lifetime.isLive()) attempt(exit)
    lifetime.stop()
    if (!page.members.size && registry()[project] === page) {
      page.stop()
      registry()[project] = undefined
    }
  }

  lifetime.listen('pagehide', exit)
  // On the document, this runs after the listeners on the window that report last values.
  lifetime.listen('visibilitychange', (event) => ofDocument('hidden') && exit(event), document)
  lifetime.join(page.sealListeners, (wayIn) => {
    // What a tab that closes goes through.
    if (wayIn !== 'earlier') for (const type of ['visibilitychange', 'pagehide']) attempt(() => exit({ type } as Event))
    end(true)
  })
  // No beacon leaves a private route, so earlier pages' records go now.
  onView(() => page.isPrivate() && lifetime.after(0, queue.flush))

  return {
    ...lifetime,
    clock,
    store,
    page,
    link,
    queue,
    emit,
    hold,
    emitForPage: (draft) => (window.event?.type === 'click' ? hold(draft) : emit(draft)),
    notePointer,
    defer,
    onView,
    onExit: (listener) => lifetime.join(exitListeners, listener),
    addQueue,
    flush() {
      gather()
      return Promise.all(lifetime.isLive() ? queues.map((each) => each.flush()) : [])
    },
    end,
  }
}
