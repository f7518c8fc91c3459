import type { Step } from '../incidents.js'
import { codeSpan, shortened } from '../markdown.js'
import { errorText } from '../recordText.js'
import { readableAddress } from '../text.js'
import type { Words } from './words.js'

const STEP_MAX = 300

function partsOf(step: Step, words: Words): (string | number | undefined)[] {
  switch (step.type) {
    case 'CUSTOMER_PV':
      return [readableAddress(step.completeUrl), step.pageTitle]
    case 'ELE_BEHAVIOR':
      return [`<${step.tagName.toLowerCase()}>`, step.innerText || step.placeholder, step.xPath]
    case 'HTTP_LOG': {
      const call = `${step.method} ${readableAddress(step.httpUrl)}`
      const outcome = [step.status || step.statusResult, step.apiCode, step.apiMessage]
      return [...outcome, call, step.operation, `${Math.round(step.loadTime)} ms`]
    }
    case 'RESOURCE_LOAD':
      return [step.status, `<${step.elementType}>`, readableAddress(step.sourceUrl)]
    case 'JS_ERROR':
      return [errorText(step)]
    case 'CSP_VIOLATION':
      return [step.directive, step.blockedUrl]
    case 'WHITE_SCREEN':
      return [step.recovered ? words.drew : words.blank, readableAddress(step.simpleUrl)]
    case 'CONSOLE_LOG':
      return [step.level, step.content]
    case 'BREADCRUMB':
      return [step.message, JSON.stringify(step.data)]
    case 'PAGE_LOAD':
    case 'CUS_LEAVE':
    case 'SCREEN_SHOT':
    case 'VIDEOS_EVENT':
    case 'WEB_VITAL':
    case 'SESSION':
    case 'EVENT':
      return []
  }
}

/** What happened, as plain text. */
export const stepText = (step: Step, words: Words): string => partsOf(step, words).filter(Boolean).join(' · ')

export function stepList(steps: Step[], clock: (time: number) => string, words: Words): string {
  const line = (step: Step, index: number): string => {
    const what = codeSpan(shortened(stepText(step, words), STEP_MAX))
    return `${index + 1}. ${clock(step.happenTime)} ${words.types[step.type]} ${what}`.trimEnd()
  }
  return steps.map(line).join('\n')
}
