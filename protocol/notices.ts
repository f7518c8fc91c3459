/** What an agent or a page's own handler may put first. Webfunny's leaves an empty name, or a stray quote. */
const LABEL = /^(?:\w*Error|"?): /

/** Chrome's earlier wording, and the standard's. The browser delivers what is left in the next frame. */
const RESIZE_LOOP = /^ResizeObserver loop (?:limit exceeded|completed with undelivered notifications)\.?$/

/**
 * Whether an error's message is only a browser's notice, after which no code has been cut short. The whole message must
 * match, so that a fault which mentions a notice is kept. Its form does not matter, since frameworks wrap and log it.
 */
export function isHarmlessNotice(message: string): boolean {
  return RESIZE_LOOP.test(message.trim().replace(LABEL, ''))
}
