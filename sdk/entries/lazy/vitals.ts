import type { VitalsHost } from '../../vitals.js'
import { measureVitals } from '../../vitals/measure.js'

/** An agent that is stopped and started again must not count the document's load twice. */
const measuredProjects = new Set<string>()

export default function start(host: VitalsHost): void {
  const { project } = host.options
  measureVitals(host, measuredProjects.has(project))
  measuredProjects.add(project)
}
