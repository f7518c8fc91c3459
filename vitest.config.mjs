import { defineConfig } from 'vitest/config'

// Embedded ClickHouse hangs in worker threads, so every project runs in forks.
const shared = { pool: 'forks', testTimeout: 60_000, hookTimeout: 120_000 }

/** What `npm run test:slow` runs, and `npm test` leaves out. */
const SLOW = [
  'server/features/{admin/removal,operations/restore,operations/sizeCap}.test.ts',
  'server/features/{alerts/alerts,alerts/courier,boards/digests,operations/operations}.test.ts',
  'server/platform/storage/{remoteServer,turns}.test.ts',
  'server/{features/records/large,website/misconduct/attachments}.test.ts',
  'tests/clients/{awkwardPages,firefox,vitals,vueShop,webkit}.test.ts',
  'tests/issues/{engines,grouping,journey,releaseCheck}.test.ts',
  'tests/operations/{commands,disks,durability}.test.ts',
  'tests/{dashboard/quota,operations/fairShare}.test.ts',
  'tests/{analytics/demo,api/openapi}.test.ts',
  'tests/dashboard/{access,accessRoles,edits,monitoring}.test.ts',
  'tests/explore/*.test.ts',
  'tests/content/{damage,reporter}.test.ts',
  'tests/heatmaps/browser.test.ts',
  'tests/plugin/{packages,upload}.test.ts',
  'tests/proxy/subPath.test.ts',
  'tests/replay/{heldState,journeys,recording,strictPages}.test.ts',
  'tests/sentry/{fuzz,sdks}.test.ts',
  'tests/site/*.test.ts',
  'tests/sso/*.test.ts',
  'tests/summaries/*.test.ts',
]
const product = { ...shared, testTimeout: 180_000 }

export default defineConfig({
  test: {
    maxWorkers: 3,
    projects: [
      { test: { ...shared, name: 'node', include: ['{protocol,plugin,server,scripts}/**/*.test.ts'], exclude: SLOW } },
      {
        test: {
          ...shared,
          name: 'dom',
          environment: 'jsdom',
          // So that `vi.resetModules` gives a test a copy with no state.
          server: { deps: { inline: ['web-vitals'] } },
          include: ['{core,sdk,tracker,dashboard,site}/**/*.test.{ts,tsx}'],
        },
      },
      { test: { ...product, name: 'product', include: ['tests/**/*.test.ts'], exclude: SLOW } },
      { test: { ...product, name: 'slow', include: SLOW } },
    ],
  },
})
