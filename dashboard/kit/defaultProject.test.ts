import { expect, test } from 'vitest'
import { defaultProjectId } from './defaultProject.js'

const made = (...ids: string[]) => ids.map((id, createdAt) => ({ id, createdAt }))
const BUILT_IN = ['monitor0', 'monitor1', 'monitor2']

test.each([
  ['the website on a new server', made(...BUILT_IN), '', 'monitor1'],
  ['the sample once there is one', made(...BUILT_IN, 'monitor999'), '', 'monitor999'],
  ['a real project made after the sample', made(...BUILT_IN, 'monitor999', 'monitor3'), '', 'monitor3'],
  ['the last one opened', made(...BUILT_IN, 'monitor999'), 'monitor1', 'monitor1'],
  ['another when the last was deleted', made('monitor0'), 'monitor7', 'monitor0'],
  ['none when there are none, whatever was last opened', made(), 'monitor7', ''],
  ['the last one until the list arrives', undefined, 'monitor7', 'monitor7'],
])('opens %s', (_, projects, last, expected) => {
  expect(defaultProjectId(projects, last)).toBe(expected)
})
