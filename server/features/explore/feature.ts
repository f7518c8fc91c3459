import { z } from 'zod'
import type { ExploreReports } from '../../../protocol/reports/explore.js'
import { invalid } from '../../platform/http/failures.js'
import { epochMs } from '../../platform/http/typed.js'
import { withParams, type ReportsOf } from '../../query/report.js'
import type { Feature } from '../host.js'
import { answer } from './answer.js'
import { filterValues, filterValuesQuery } from './filterValues.js'
import { paths, pathsQuery } from './paths.js'
import { exploreQuery, subjectQuery } from './question.js'
import { spikeOf } from './spike.js'

const moment = epochMs.pipe(z.number('is required'))
const spikeQuery = subjectQuery.safeExtend({ spikeFrom: moment, spikeTo: moment })

export const exploreFeature: Feature = ({ addReports, issues }) => {
  const reports: ReportsOf<ExploreReports> = {
    explore: withParams(exploreQuery, (context, { interval, compare, limit, ...question }) =>
      answer({ ...context, issues }, question, { interval, compare, limit }),
    ),
    spike: withParams(spikeQuery, (context, { spikeFrom, spikeTo, ...subject }) => {
      // A chart's first and last buckets may reach beyond its range.
      const [from, to] = [Math.max(spikeFrom, context.scope.from), Math.min(spikeTo, context.scope.to)]
      if (from >= to)
        throw invalid('spikeFrom', 'must be before "spikeTo", and within the range', { reason: 'timeOrder' })
      return spikeOf({ ...context, issues }, subject, { from, to })
    }),
    paths: withParams(pathsQuery, paths),
    filterValues: withParams(filterValuesQuery, filterValues),
  }
  addReports(reports)
}
