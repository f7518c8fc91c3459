import fc from 'fast-check'
import { expect, test } from 'vitest'
import { prologueOf } from './prologue.js'

test('the prologue ends where the code begins, whatever comments lie among its directives', () => {
  const directive = fc.constantFrom('"use strict";', "'use client'\n", '"use server" ;')
  const filler = fc.constantFrom('\n', ' ', '// "not one";\n', '/* "not\none"; */', '\r\n')
  const code = fc.constantFrom('go()', '"text".length', '/x/.test(y)', '`use strict`;', '')
  fc.assert(
    fc.property(
      fc.constantFrom('', '#!/bin/node\n'),
      fc.array(fc.oneof(directive, filler)),
      code,
      (first, parts, rest) => {
        const prologue = first + parts.join('')
        const directives = parts.flatMap((part) => /^["']use \w+["']/.exec(part)?.[0] ?? [])
        expect(prologueOf(prologue + rest)).toEqual({ end: prologue.length, directives })
      },
    ),
    { seed: 1 },
  )
})
