/** Whether an item is of a browser or of a server, which the request alone cannot tell, since a tunnel may have sent it. */
import { UNKNOWN_DEVICE, type Device, type Runtime } from '../../../protocol/records.js'
import { headerOf, objectIn, textIn, type Raw } from './loose.js'

export interface Origin {
  runtime: Runtime
  /** Of the browser. Empty for a server, whose own would be taken for a bot's. */
  userAgent: string
  device?: Device
}

/** Only the SDK's own words for these are stored, since a device's names are not cleaned as fields are. */
const nameIn = (value: unknown): string => /^[\w .+/-]{0,40}/.exec(textIn(value))![0].trim()

const ofBrowser = (userAgent: string): string => (userAgent.startsWith('Mozilla/') ? userAgent : '')

function serverOf(contexts: Raw): Origin {
  const [runtime, os] = [objectIn(contexts.runtime), objectIn(contexts.os)]
  const system = nameIn(os.name) || UNKNOWN_DEVICE
  const device: Device = {
    browserName: runtime.name === 'node' ? 'Node.js' : nameIn(runtime.name) || UNKNOWN_DEVICE,
    browserVersion: nameIn(runtime.version).replace(/^v/, ''),
    system,
    os: `${system} ${nameIn(os.version)}`.trim(),
    platform: 'other',
    deviceName: UNKNOWN_DEVICE,
    isBot: false,
  }
  return { runtime: 'server', userAgent: '', device }
}

/** A server's event has the user agent of the request that it was serving, which says nothing of where it ran. */
export function originOfEvent(event: Raw, sender: string): Origin {
  const contexts = objectIn(event.contexts)
  const userAgent = headerOf(event, 'user-agent') || ofBrowser(sender)
  const isPage = event.platform ? event.platform === 'javascript' : ofBrowser(userAgent) !== ''
  return isPage && !event.server_name && !contexts.runtime ? { runtime: 'browser', userAgent } : serverOf(contexts)
}

export function originOfSession(session: Raw, sender: string): Origin {
  const userAgent = textIn(objectIn(session.attrs).user_agent) || ofBrowser(sender)
  return userAgent ? { runtime: 'browser', userAgent } : serverOf({})
}
