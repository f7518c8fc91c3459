import { defineConfig } from 'vitest/config'

// Embedded ClickHouse hangs in worker threads, so every project runs in forks.
const shared = { pool: 'forks', testTimeout: 60_000, hookTimeout: 120_000 }

export default defineConfig({
  test: {
    maxWorkers: 3,
    projects: [
      { test: { ...shared, name: 'node', include: ['{protocol,server,scripts}/**/*.test.ts'] } },
      {
        test: {
          ...shared,
          name: 'dom',
          environment: 'jsdom',
          include: ['{core,sdk,tracker,dashboard,site}/**/*.test.{ts,tsx}'],
        },
      },
      { test: { ...shared, name: 'product', include: ['tests/**/*.test.ts'], testTimeout: 180_000 } },
    ],
  },
})
