import { resolve } from 'node:path'
import { defineConfig } from 'vitest/config'

/** These mock modules or timers, or change the language. */
const STATEFUL = ['tests/unit/{renderer,files}/**/*.test.ts']

export default defineConfig({
  resolve: { alias: { '@shared': resolve('shared') } },
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: '100%',
    projects: [
      // To load the source afresh for each file would take a sixth of the run.
      {
        extends: true,
        test: { name: 'shared', include: ['tests/{unit,integration}/**/*.test.ts'], exclude: STATEFUL, isolate: false },
      },
      { extends: true, test: { name: 'isolated', include: STATEFUL } },
    ],
  },
})
