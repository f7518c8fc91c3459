import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import react from '@vitejs/plugin-react'
import { defineConfig, type Plugin } from 'vite'

/** The server sends `FILE.gz` to browsers that accept it, and so compresses nothing per request. */
const gzipAssets: Plugin = {
  name: 'gzip-assets',
  writeBundle({ dir = '' }, bundle) {
    for (const name of Object.keys(bundle).filter((file) => /\.(js|css)$/.test(file))) {
      writeFileSync(join(dir, `${name}.gz`), gzipSync(readFileSync(join(dir, name)), { level: 9 }))
    }
  },
}

const SERVER = 'http://127.0.0.1:8710'

export default defineConfig({
  plugins: [react(), gzipAssets],
  build: { outDir: '../dist/site', emptyOutDir: true, reportCompressedSize: false },
  server: { proxy: { '/api': SERVER, '/locales': SERVER, '/media': SERVER } },
})
