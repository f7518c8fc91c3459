import { createRoot } from 'react-dom/client'
import { WHITE_SCREEN_CHECK_MS, WHITE_SCREEN_STREAK } from '../../protocol/agent.js'
import { DEFAULT_PROJECT_ID } from '../../protocol/projectId.js'
import '../styles/base.css'
import { loadClients, sendSoon, type Clients } from './clients.js'
import { missingScript, throwLater } from './faults.js'
import './playground.css'
import { Playground } from './Playground.js'
import { playgroundUrl, TEST_ERROR_MESSAGE, type TestResult } from './testError.js'
import { decodeUpload, watchUploads, type Upload } from './uploads.js'

/** Past the alarm, with time for its picture, and short of the next check. */
const BLANK_MS = (WHITE_SCREEN_STREAK + 0.7) * WHITE_SCREEN_CHECK_MS

const params = new URLSearchParams(location.search)
const project = params.get('project') || DEFAULT_PROJECT_ID
const uploads = new EventTarget()

const tellSetUp = (result: TestResult) => parent.postMessage(result, location.origin)

function sendTestError(clients: Clients | undefined) {
  if (!clients) return tellSetUp({})
  uploads.addEventListener('upload', (event) => {
    const upload = (event as CustomEvent<Upload>).detail
    // A stale signature is renewed and the upload made again.
    if (upload.status !== 401 && decodeUpload(upload).some(({ type }) => type === 'JS_ERROR')) tellSetUp({ upload })
  })
  throwLater(new Error(TEST_ERROR_MESSAGE))
  void sendSoon(clients)
}

function draw(clients: Clients | undefined) {
  createRoot(document.getElementById('root')!).render(
    <Playground project={project} clients={clients} uploads={uploads} />,
  )
}

/** A stuck page is left while it is still blank; a slow one draws in the end. */
function stayBlank(clients: Clients, stuck: boolean) {
  if (stuck) missingScript()
  setTimeout(() => {
    if (stuck) return location.replace(playgroundUrl(project))
    history.replaceState(null, '', playgroundUrl(project))
    draw(clients)
  }, BLANK_MS)
}

watchUploads((detail) => uploads.dispatchEvent(new CustomEvent('upload', { detail })))
const clients = await loadClients(project).catch(() => undefined)

if (params.has('test')) sendTestError(clients)
else if (clients && params.has('blank')) stayBlank(clients, params.get('blank') === 'stuck')
else draw(clients)
