import react from '@vitejs/plugin-react'
import { defineConfig } from 'vite'
import { CLIENT_MENDS, mendLibraries } from '../scripts/mendLibraries.mjs'
import { recordingBundled } from '../scripts/notices.mjs'

/** Where `vite site` finds the content while the site is being worked on. */
const SERVER = 'http://127.0.0.1:8710'

export default defineConfig({
  // One build serves any path: chunks find each other by their own address, and the server places the page.
  base: './',
  plugins: [
    react(),
    recordingBundled('site'),
    mendLibraries(CLIENT_MENDS, (module) => `${import.meta.dirname}/../${module}.ts`),
  ],
  build: { outDir: '../dist/site', emptyOutDir: true, reportCompressedSize: false, modulePreload: { polyfill: false } },
  server: { proxy: { '/api': SERVER, '/locales': SERVER, '/media': SERVER } },
})
