import { resolve } from 'node:path'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  resolve: { alias: { '@shared': resolve('shared') } },
  test: {
    include: ['tests/{unit,integration}/**/*.test.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: '100%',
    // To load the source afresh for each file would take a sixth of the run. So a test puts back whatever it mocks.
    isolate: false,
  },
})
