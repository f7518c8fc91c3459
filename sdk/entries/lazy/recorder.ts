/** `/sdk/recorder.js`: the replay recorder, fetched when the project or a user's switch asks for replays. */
import type { AgentBundle } from '../../host.js'
import { startRecorder } from '../../replay/recorder.js'

async function gzip(text: string): Promise<Uint8Array> {
  const zipped = new Response(text).body!.pipeThrough(new CompressionStream('gzip'))
  return new Uint8Array(await new Response(zipped).arrayBuffer())
}

const start: AgentBundle = (host) => startRecorder(host, { gzip, tabStorage: () => sessionStorage })

export default start
