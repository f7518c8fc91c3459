const PROLOGUE_PART = /^#!.*|\s+|\/\/.*|\/\*[^]*?\*\/|("[^"\\\n]*"|'[^'\\\n]*')[ \t]*(?:;|(?=[\r\n]|$))/gy

/** What has an effect only at the top of a script: its hashbang and directives such as "use strict", among comments. */
export function prologueOf(code: string): { end: number; directives: string[] } {
  const parts = [...code.matchAll(PROLOGUE_PART)]
  return {
    end: parts.reduce((length, [text]) => length + text.length, 0),
    directives: parts.flatMap(([, directive]) => directive ?? []),
  }
}
