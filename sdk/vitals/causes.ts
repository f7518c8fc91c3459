/** How elements, files and scripts are named in a vital's attribution. */
import { holdsAny } from '../../core/lists.js'
import { closestAcross, isBlocked } from '../../core/mask.js'
import { meantElement } from '../../core/pointer.js'
import { xPathOf } from '../../core/xPath.js'
import type { VitalAttribution } from '../../protocol/vitals.js'
import type { AgentHost } from '../host.js'

/** An XPath. It is empty for an element that may not be recorded, and missing for one that has left the document. */
export function nameElement({ page }: AgentHost, node?: Node | null, wasUsed?: boolean): string | undefined {
  // A text that shifts is named by the element around it.
  const element = node instanceof Element ? node : node?.parentElement
  if (!element?.isConnected) return
  const link = closestAcross(element, 'a') as HTMLAnchorElement | undefined
  if (page.isPrivate() || page.isPrivate(link?.href) || isBlocked(element)) return ''
  return xPathOf(wasUsed || element.closest('svg') ? meantElement(element) : element)
}

/** A `data:` or `blob:` address names no file. */
function nameFile({ page, settings, tools }: AgentHost, address = ''): string | undefined {
  const isIgnored = holdsAny(address, settings().ignoreUrls)
  if (address.includes('://') && !/^(data|blob):/.test(address) && !page.isPrivate(address) && !isIgnored) {
    return tools.cleanAddress(address)
  }
}

/** The file of a withheld element is withheld too. */
export function paintCause(host: AgentHost, { element, url }: LargestContentfulPaint): VitalAttribution {
  const target = nameElement(host, element)
  return target === '' ? {} : { target, resource: nameFile(host, url) }
}

/** The same goes for its script, whose name could tell what was pressed. */
export function interactionCause(host: AgentHost, target?: string, entry?: PerformanceScriptTiming): VitalAttribution {
  if (target === '') return {}
  const script = nameFile(host, entry?.sourceURL)
  if (!script) return { target }
  const { sourceURL, sourceFunctionName, sourceCharPosition = 0 } = entry!
  return {
    target,
    script,
    scriptFunction: sourceFunctionName || undefined,
    // It is 0 for a script's top level, and -1 when unknown.
    scriptPosition: sourceCharPosition > 0 ? sourceCharPosition : undefined,
    debugId: host.tools.debugIdsFor(`${sourceURL}:`)?.[script],
  }
}

/** Of the things that a shift moved, the browser lists the largest first. */
export function shiftCause(host: AgentHost, { sources }: LayoutShift): VitalAttribution {
  return { target: nameElement(host, sources.find(({ node }) => node)?.node) || undefined }
}
