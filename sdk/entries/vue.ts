/** `app.use(watchpost, { router })`. It finds the running clients itself, whether a tag or an import started them. */
import { setPageName } from '../../core/context.js'
import { attempt } from '../../core/guard.js'
import { withEachRun } from '../launch.js'

// The little that is used of Vue 3 and vue-router 4, so that the package needs neither.
interface Component {
  $options: { name?: string; __name?: string; __file?: string }
  $parent: Component | null
}

interface App {
  config: { errorHandler?(error: unknown, component: never, hook: string): void }
  mount(...args: never[]): unknown
}

interface Route {
  matched: { path: string }[]
}

interface Router {
  options: { history: { base: string } }
  currentRoute: { value: Route }
  afterEach(hook: () => void): unknown
}

export interface VueOptions {
  /** Its route patterns become the page names. */
  router?: Router
  /** For a widget's app: the project that its errors go to. */
  project?: string
}

const COMPONENTS_MAX = 20

/** The component's name and its parents', leaving out those that have none. */
function namesFrom(innermost: Component | null): string[] {
  const names: string[] = []
  for (let component = innermost; component && names.length < COMPONENTS_MAX; component = component.$parent) {
    const { name, __name, __file } = component.$options
    const found = name ?? __name ?? /([^/\\]+)\.\w+$/.exec(__file ?? '')?.[1]
    if (found) names.push(found)
  }
  return names
}

function reportErrors(app: App, project?: string): void {
  let ours: App['config']['errorHandler']
  const wrapHandler = () => {
    const theirs = app.config.errorHandler
    if (ours && theirs === ours) return
    ours = app.config.errorHandler = (error, instance, hook) => {
      const names = attempt(() => namesFrom(instance)) ?? []
      const options = { component: names[0], context: { hook, components: names.join(' < ') }, project }
      // The app's own handler may call the one that it replaced.
      if (app.config.errorHandler === handler) withEachRun((agent) => agent.captureError(error, options, 'vue'))
      // Vue logs an error only when there is no handler.
      if (theirs) theirs(error, instance, hook)
      else console.error(error)
    }
    const handler = ours
  }
  wrapHandler()
  // Many apps set their own handler after their plugins.
  const { mount } = app
  app.mount = (...args) => {
    wrapHandler()
    return mount.apply(app, args)
  }
}

/** Like `/shop/product/:id`, or `/#/product/:id`. A parameter's own pattern, as in `:id(\\d+)`, is left out. */
function pageNameOf({ options, currentRoute }: Router): string | null {
  const { matched } = currentRoute.value
  const pattern = matched[matched.length - 1]?.path.replace(/(:\w+)\((?:\\.|[^\\)])*\)/g, '$1')
  // A hash history's base is the document's own path and query.
  return pattern ? (options.history.base.replace(/\?[^#]*/, '') + pattern).replace(/#\/$/, '') : null
}

export const watchpost = {
  install(app: App, { router, project }: VueOptions = {}): void {
    reportErrors(app, project)
    if (!router) return
    const namePage = () => void attempt(() => setPageName(pageNameOf(router)))
    namePage()
    router.afterEach(namePage)
  },
}

export default watchpost
