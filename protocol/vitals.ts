/** Why a vital had its value. Times are ms. */
export interface VitalAttribution {
  /** The XPath of the element that was painted, used or shifted. */
  target?: string

  /** LCP's file, and its four phases, which add up to its value. */
  resource?: string
  timeToFirstByte?: number
  resourceLoadDelay?: number
  resourceLoadDuration?: number
  elementRenderDelay?: number

  /** INP's three phases, which add up to its value. */
  inputDelay?: number
  processingDuration?: number
  presentationDelay?: number
  /** The address of the script that ran longest during the interaction. */
  script?: string
}
