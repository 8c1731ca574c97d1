import react from '@vitejs/plugin-react'
import { defineConfig } from 'electron-vite'
import { resolve } from 'node:path'

const alias = { '@shared': resolve('shared') }

// The targets are those of Electron 41, the oldest that Picket runs on.
export default defineConfig({
  main: {
    resolve: { alias },
    build: { target: 'node24', rollupOptions: { input: { index: resolve('electron/main/index.ts') } } },
  },
  preload: {
    resolve: { alias },
    build: {
      target: 'node24',
      // A sandboxed preload cannot be an ES module.
      rollupOptions: { input: { index: resolve('electron/preload/index.ts') }, output: { format: 'cjs' } },
    },
  },
  renderer: {
    root: 'renderer',
    resolve: { alias },
    plugins: [react()],
    build: {
      target: 'chrome146',
      minify: true,
      // The page loads from disk, so one large file costs nothing.
      chunkSizeWarningLimit: 4000,
      rollupOptions: {
        input: resolve('renderer/index.html'),
        // React's directives are for its compiler and its server, and mean nothing in this bundle.
        onwarn: (warning, warn) => (warning.code === 'MODULE_LEVEL_DIRECTIVE' ? undefined : warn(warning)),
      },
    },
  },
})
