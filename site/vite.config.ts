import react from '@vitejs/plugin-react'
import { defineConfig } from 'vite'

/** Where `vite site` finds the content while the site is being worked on. */
const SERVER = 'http://127.0.0.1:8710'

export default defineConfig({
  plugins: [react()],
  build: { outDir: '../dist/site', emptyOutDir: true, reportCompressedSize: false, modulePreload: { polyfill: false } },
  server: { proxy: { '/api': SERVER, '/locales': SERVER, '/media': SERVER } },
})
