import { CLICK_HOLD_MS, type ClientName } from '../protocol/clients.js'
import type { ClientRecord, RecordDraft, RecordStamp } from '../protocol/records.js'
import { WIRE_VERSION } from '../protocol/wire.js'
import { encodeBatch } from './encode.js'
import { attempt, notify, type Listeners } from './guard.js'
import { watchWaysIn } from './hold.js'
import { newId } from './ids.js'
import { startLink, type Link } from './link.js'
import type { ClientOptions, Resolved } from './options.js'
import { startPage, type Page, type View } from './page.js'
import type { Clock, Stop } from './platform.js'
import { startQueue, type Queue, type QueueOptions } from './queue.js'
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
  /** Those of the wire format's plain fields that its records have. */
  plainFields: readonly string[]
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

export function startClient(options: Resolved<ClientOptions>, dialect: Dialect): Client {
  const { project, collector, platform } = options
  const { clock, transport } = platform
  const lifetime = createLifetime(clock)
  const store = createStore(platform, project)
  const page = (registry<Page>()[project] ??= startPage(platform, project))
  const exitListeners: Listeners<Event | undefined> = new Set()
  const queues: Queue[] = []
  const idPrefix = newId(platform)
  let serial = 0

  const callInit = async () => {
    const { customerKey } = page.view().common
    const body = JSON.stringify({ wp: WIRE_VERSION, [dialect.idField]: project, ...page.user(), customerKey })
    return page.isPrivate() || !lifetime.isLive() ? { status: 0 } : transport.post(collector + dialect.initPath, body)
  }
  const link = startLink(options, lifetime, store, `${dialect.name}Config`, callInit, dialect.onReply)
  const sealedRoutes = [options.sealedRoutes ?? []].flat()
  lifetime.join(page.members, () =>
    [options.privateRoutes ?? [], link.config()?.privateRoutes ?? [], sealedRoutes].flat(),
  )
  // A page that an older copy of the clients began knows no sealed routes, and takes them for private ones.
  page.sealListeners ??= new Set()
  page.isSealed ??= () => false
  ;(page.sealedRoutes ??= []).push(...sealedRoutes)
  const notePointer = watchWaysIn(lifetime, page, clock)

  const admits = (record: ClientRecord & { referrer?: string }) => {
    if (record.referrer && page.isPrivate(record.referrer)) record.referrer = ''
    return !link.isPaused() && !page.isPrivate(record.completeUrl) && dialect.admits?.(record) !== false
  }

  const encode = (records: ClientRecord[], resent: boolean, signature?: string) => {
    const admitted = records.filter(admits)
    return (
      admitted[0] &&
      encodeBatch({ webMonitorId: project, sentAt: clock.now(), resent, signature }, admitted, dialect.plainFields)
    )
  }

  const addQueue: Client['addQueue'] = (queueOptions) => {
    const added = startQueue(
      platform,
      lifetime,
      store,
      queueOptions,
      async (records, resent) => {
        const reply = await link.send(dialect.uploadPath, () => encode(records, resent))
        dialect.onReply?.(reply.data)
        return reply
      },
      (records, resent) => {
        const signature = link.signature()
        // A beacon cannot leave out its Referer header.
        const body = signature && !page.isPrivate() && encode(records, resent, signature)
        return body && transport.beacon(collector + dialect.uploadPath, body)
      },
    )
    queues.push(added)
    return added
  }
  const queue = addQueue(dialect)

  const emit: Client['emit'] = (draft, view = page.view(), target = queue) => {
    const record = {
      id: idPrefix + serial++,
      happenTime: clock.now(),
      projectVersion: options.version,
      env: options.env,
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
  lifetime.listen('visibilitychange', (event) => document.hidden && exit(event), document)
  lifetime.join(page.sealListeners, (wayIn) => {
    // What a tab that closes goes through.
    if (wayIn !== 'earlier') for (const type of ['visibilitychange', 'pagehide']) attempt(() => exit(new Event(type)))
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
    hold(draft) {
      const view = page.view()
      const happenTime = clock.now()
      const mayBeTold = notePointer()
      defer(CLICK_HOLD_MS, () => mayBeTold() && emit({ ...draft, happenTime }, view))
    },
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
