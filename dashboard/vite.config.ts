import react from '@vitejs/plugin-react'
import { defineConfig } from 'vite'
import manifest from '../package.json' with { type: 'json' }
import { DASHBOARD_MENDS, mendLibraries } from '../scripts/mendLibraries.mjs'
import { recordingBundled } from '../scripts/notices.mjs'

export default defineConfig({
  // One build serves any path: chunks find each other by their own address, and the server places the pages.
  base: './',
  plugins: [
    react(),
    recordingBundled('dashboard'),
    mendLibraries(DASHBOARD_MENDS, (module) => `${import.meta.dirname}/../${module}.ts`),
  ],
  define: { 'import.meta.env.WATCHPOST_VERSION': JSON.stringify(manifest.version) },
  build: {
    outDir: '../dist/dashboard',
    emptyOutDir: true,
    chunkSizeWarningLimit: 1000,
    reportCompressedSize: false,
    rolldownOptions: { input: ['index.html', 'playground.html'].map((page) => `${import.meta.dirname}/${page}`) },
  },
})
