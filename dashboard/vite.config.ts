import react from '@vitejs/plugin-react'
import { defineConfig } from 'vite'

export default defineConfig({
  base: '/admin/',
  plugins: [react()],
  build: { outDir: '../dist/dashboard', emptyOutDir: true, chunkSizeWarningLimit: 1000, reportCompressedSize: false },
})
