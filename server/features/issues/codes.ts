/** Keeps an endpoint whose code differs from call to call from filling the list of issues. */
import { ENDPOINT_CODES_MAX } from '../../../protocol/issues.js'
import { byFirstSeen, type Variant } from './catalog.js'

export const hasOtherCode = ({ issue, endpoint }: Variant): boolean => issue === endpoint

/** An endpoint's first codes have an issue each. The rest share one, whose id is the endpoint's hash. */
export function limitCodes(arriving: Variant[], settled: Variant[]): Variant[] {
  const taken = new Map<string, number>()
  function take(endpoint: string): number {
    taken.set(endpoint, (taken.get(endpoint) ?? 0) + 1)
    return taken.get(endpoint)!
  }
  for (const variant of settled) if (variant.endpoint && !hasOtherCode(variant)) take(variant.endpoint)
  return arriving.toSorted(byFirstSeen).map((variant) => {
    const { endpoint } = variant
    return endpoint && take(endpoint) > ENDPOINT_CODES_MAX ? { ...variant, issue: endpoint } : variant
  })
}
