import { z } from 'zod'
import { optionalText } from '../../platform/http/typed.js'
import { failureOf } from '../../query/kinds.js'
import { withParams } from '../../query/report.js'
import { inScope } from '../../query/scope.js'
import { spreadOf } from './figures.js'

/** Where one endpoint, resource or policy rule fails. */
export const faultSpread = withParams(
  z.object({ type: z.enum(['HTTP_LOG', 'RESOURCE_LOAD', 'CSP_VIOLATION']), target: optionalText.pipe(z.string()) }),
  ({ store, scope }, params) =>
    spreadOf(
      store,
      `SELECT page, browser, version, occurrences FROM records FINAL
       WHERE ${inScope(scope)} AND type = {type:String} AND target = {target:String} 
         AND (type != 'HTTP_LOG' OR ${failureOf('http')})`,
      { ...scope, ...params },
    ),
)
