const MARK = /(%[sdifoOc%])/

/** A line as the console shows it, with `%s` and its kin filled in. `before` is the line up to the value. */
export function formatConsole(args: unknown[], describe: (value: unknown, before: string) => string): string {
  const [first, ...rest] = args
  const heading = describe(first, '')
  let line = ''
  for (const part of typeof first === 'string' && rest.length ? heading.split(MARK) : [heading]) {
    if (part === '%%') line += '%'
    else if (!rest.length || !/^%[sdifoOc]$/.test(part)) line += part
    else {
      const value = rest.shift()
      if (part !== '%c')
        line += describe(/[di]/.test(part) && typeof value === 'number' ? Math.trunc(value) : value, line)
    }
  }
  // Prototype.js replaces `reduce` with something else.
  for (const value of rest) line += ` ${describe(value, line)}`
  return line
}
