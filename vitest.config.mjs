import { defineConfig } from 'vitest/config'

// Embedded ClickHouse hangs in worker threads, so every project runs in forks.
const shared = { pool: 'forks', testTimeout: 60_000, hookTimeout: 120_000 }

/** What `npm run test:slow` runs, and `npm test` leaves out. */
const SLOW = [
  'server/features/{admin/removal,records/large}.test.ts',
  'server/features/{alerts/alerts,alerts/courier,boards/digests}.test.ts',
  'server/features/operations/{operations,restore,sizeCap}.test.ts',
  'server/platform/http/basePath.test.ts',
  'server/platform/storage/{remoteServer,store,turns}.test.ts',
  'server/website/misconduct/attachments.test.ts',
  'tests/analytics/demo.test.ts',
  'tests/api/openapi.test.ts',
  'tests/clients/{awkwardPages,firefox,storedKeys,vitals,vueShop,webkit}.test.ts',
  'tests/content/{damage,documents,reporter,sealed}.test.ts',
  'tests/dashboard/{access,accessRoles,edits,monitoring,quota,words}.test.ts',
  'tests/heatmaps/browser.test.ts',
  'tests/issues/{engines,grouping,journey,releaseCheck}.test.ts',
  'tests/operations/{commands,disks,durability,fairShare,fuzz,screens,shownCommands}.test.ts',
  'tests/plugin/{debugIds,packages,upload}.test.ts',
  'tests/proxy/subPath.test.ts',
  'tests/replay/{heldState,journeys,recording,strictPages,zone}.test.ts',
  'tests/sentry/{fuzz,intake,sdks}.test.ts',
  'tests/{explore,site,sso,summaries}/*.test.ts',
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
